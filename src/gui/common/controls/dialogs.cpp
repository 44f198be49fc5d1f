#include "gui/common/controls/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace alea::gui {

bool confirm(QWidget* parent, const QString& question, const QString& action) {
    QMessageBox box(QMessageBox::NoIcon, "Alea", question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* goAhead = box.addButton(action, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == goAhead;
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& name,
                         const QString& suffix, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(toFileName(name) + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                              bool several) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QString toFileName(const QString& text) {
    // Also what Windows forbids, since files travel. 60 characters stay within 255 bytes.
    static const QRegularExpression kForbidden(R"([/\\:*?"<>|\p{Cc}])");
    static const QRegularExpression kEnds(R"(^[.\s]+|[.\s]+$)");
    constexpr qsizetype kLongest = 60;
    QString name = text.left(kLongest);
    if (!name.isEmpty() && name.back().isHighSurrogate()) {
        name.chop(1);
    }
    name.replace(kForbidden, "_").remove(kEnds);
    return name.isEmpty() ? "Alea" : name;
}

} // namespace alea::gui
