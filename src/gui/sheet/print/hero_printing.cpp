#include "gui/sheet/print/hero_printing.h"

#include "app/common/notices.h"
#include "app/sheet/print/chance_sheet.h"
#include "app/sheet/print/paper_sheet.h"
#include "engine/io/file.h"
#include "gui/common/controls/dialogs.h"
#include "gui/sheet/print/chance_painter.h"
#include "gui/sheet/print/paper.h"
#include "gui/sheet/print/sheet_painter.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace alea::gui {
namespace {

constexpr QLatin1String kPrintNotice("print");
constexpr QMarginsF kMarginsInMillimetres(12, 10, 12, 10);

struct Printing {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::Printing)
};

/// False if the device does not take the pages.
bool paintHero(const hero::Hero& hero, bool withOdds, QPagedPaintDevice& device) {
    const app::PaperSheet sheet(hero);
    Paper paper(device, sheet.title);
    if (!paper.isOpen()) {
        return false;
    }
    paintSheet(sheet, paper);
    if (withOdds) {
        paper.turnPage();
        paintChances(app::ChanceSheet(hero), paper);
    }
    return paper.finish();
}

} // namespace

void printHero(QWidget* parent, const hero::Hero& hero, bool withOdds, app::Notices& notices) {
    // The hero may be replaced while the dialog is open.
    const auto printed = std::make_unique<const hero::Hero>(hero);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(toFileName(QString::fromStdString(hero.name)));
    printer.setPageMargins(kMarginsInMillimetres, QPageLayout::Millimeter);
    QPrintDialog dialog(&printer, parent);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (paintHero(*printed, withOdds, printer) && printer.printerState() != QPrinter::Error) {
        notices.withdraw(kPrintNotice);
    } else {
        notices.post(
            {kPrintNotice,
             [] { return Printing::tr("The printer did not take the pages. Try Save as PDF."); }});
    }
}

void saveHeroAsPdf(QWidget* parent, const hero::Hero& hero, bool withOdds, app::Notices& notices) {
    const std::string pdf = heroPdf(hero, withOdds);
    const QString path =
        chooseFileToSave(parent, Printing::tr("Save as PDF"), QString::fromStdString(hero.name),
                         "pdf", Printing::tr("PDF documents (*.pdf)"));
    if (path.isEmpty()) {
        return;
    }
    if (const auto saved = io::replaceFile(app::toPath(path), pdf)) {
        notices.withdraw(kPrintNotice);
    } else {
        notices.post({kPrintNotice, [cause = saved.error()] {
                          return Printing::tr("The PDF was not saved. %1").arg(app::toText(cause));
                      }});
    }
}

std::string heroPdf(const hero::Hero& hero, bool withOdds) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Alea");
    writer.setTitle(QString::fromStdString(hero.name).simplified());
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins(kMarginsInMillimetres, QPageLayout::Millimeter);
    paintHero(hero, withOdds, writer);
    return buffer.data().toStdString();
}

} // namespace alea::gui
