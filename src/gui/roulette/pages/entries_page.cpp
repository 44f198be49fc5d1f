#include "gui/roulette/pages/entries_page.h"

#include "gui/common/controls/data_table.h"
#include "gui/common/controls/file_export.h"
#include "gui/common/look/theme.h"
#include "gui/roulette/number_delegate.h"
#include "ui_entries_page.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace alea::gui {
namespace {

using app::EntriesModel;

/// Shows an entry's own colour before its name.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QVariant colour = index.data(EntriesModel::kColourRole); colour.isValid()) {
            QPixmap swatch(option->decorationSize);
            swatch.fill(QColor::fromRgb(colour.toUInt()));
            option->icon = swatch;
            option->features |= QStyleOptionViewItem::HasDecoration;
        }
    }
};

} // namespace

EntriesPage::EntriesPage(app::NamedWheels& wheels) : wheels_(wheels), entries_(wheels), ui_(this) {
    styleTable(ui_->entries);
    ui_->entries->setModel(&entries_);
    ui_->entries->setItemDelegateForColumn(EntriesModel::Name, new SwatchDelegate(this));
    ui_->entries->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    ui_->entries->horizontalHeader()->setSectionResizeMode(EntriesModel::Name,
                                                           QHeaderView::Stretch);
    editAsNumbers(ui_->entries, EntriesModel::Weight, roulette::kWheelWeights);
    makeMenu();

    connect(ui_->addEntry, &QPushButton::clicked, this, [this] {
        if (ui_->problem->check(wheels_.addEntry())) {
            ui_->entries->setCurrentIndex(
                entries_.index(entries_.rowCount() - 1, EntriesModel::Name));
            ui_->entries->edit(ui_->entries->currentIndex());
        }
    });
    connect(ui_->deleteEntries, &QPushButton::clicked, this, [this] {
        if (const std::vector<int> rows = selectedRows(); !rows.empty()) {
            ui_->problem->check(wheels_.deleteEntries(rows));
        }
    });
    connect(new QShortcut(QKeySequence::Delete, ui_->entries, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, ui_->deleteEntries, &QPushButton::click);
    connect(ui_->pasteList, &QPushButton::clicked, this, &EntriesPage::pasteRequested);
    connect(&entries_, &EntriesModel::refused, this,
            [this](const Message& reason) { ui_->problem->report(reason); });
    connect(&wheels, &app::Spinner::changed, this, [this] {
        ui_->problem->withdraw();
        fitColumns();
    });
    whenLooksChange(ui_->entries, [this] { fitColumns(); });
    followLanguage(this, &EntriesPage::fitColumns);
}

void EntriesPage::makeMenu() {
    auto* menu = new QMenu(this);
    menu->addActions({ui_->shuffleAction, ui_->sortAction});
    menu->addSeparator();
    menu->addActions({ui_->colourAction, ui_->plainAction});
    menu->addSeparator();
    menu->addActions({ui_->openAction, ui_->exportAction});
    ui_->more->setMenu(menu);

    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
    };
    on(ui_->shuffleAction, [this] { wheels_.shuffle(); });
    on(ui_->sortAction, [this] { wheels_.sort(); });
    on(ui_->colourAction, [this] { chooseColour(); });
    on(ui_->plainAction, [this] { wheels_.colourEntries(selectedRows(), std::nullopt); });
    on(ui_->openAction, [this] { emit openRequested(); });
    on(ui_->exportAction, [this] {
        ui_->problem->check(FileExport::table(this, QString::fromStdString(wheels_.current().title),
                                              entries_.toCsv()));
    });
}

std::vector<int> EntriesPage::selectedRows() {
    std::vector<int> rows;
    for (const QModelIndex& index : ui_->entries->selectionModel()->selectedRows()) {
        rows.push_back(index.row());
    }
    if (rows.empty()) {
        ui_->problem->report([] { return tr("Select the entries first."); });
    }
    return rows;
}

void EntriesPage::chooseColour() {
    const std::vector<int> rows = selectedRows();
    if (rows.empty()) {
        return;
    }
    const QVariant own = entries_.index(rows.front(), 0).data(EntriesModel::kColourRole);
    const QColor colour = QColorDialog::getColor(
        own.isValid() ? QColor::fromRgb(own.toUInt()) : colours().accent, this);
    if (colour.isValid()) {
        wheels_.colourEntries(rows, colour.rgb() & RGB_MASK);
    }
}

void EntriesPage::fitColumns() {
    int heaviest = 1000;
    for (const auto& entry : wheels_.current().entries) {
        heaviest = std::max(heaviest, entry.weight);
    }
    // No width depends on a tick, so that none moves away from under the mouse.
    const QStringList longest{{}, QString::number(heaviest), "100.00%…"};
    QHeaderView* header = ui_->entries->horizontalHeader();
    for (const int column : {EntriesModel::Weight, EntriesModel::Chance, EntriesModel::Won}) {
        const int text = ui_->entries->fontMetrics().horizontalAdvance(longest.value(column));
        header->resizeSection(column,
                              std::max(text + 2 * kGap, header->sectionSizeHint(column) + kGap));
    }
}

} // namespace alea::gui
