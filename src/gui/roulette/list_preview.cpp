#include "gui/roulette/list_preview.h"

#include "app/common/text.h"
#include "gui/common/look/roles.h"
#include "ui_list_preview.h"

#include <QHeaderView>

namespace alea::gui {

using roulette::Chances;

ListPreview::ListPreview(app::ListImport list, app::NamedWheels& wheels, QWidget* parent)
    : QDialog(parent), list_(std::move(list)), wheels_(wheels), ui_(this) {
    // Longer texts are slow to lay out, and to read again at each key.
    constexpr qsizetype kLongestToMend = 100'000;
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(48, 31) * fontMetrics().height());
    styleTable(ui_->previewTable);
    ui_->previewTable->setModel(&entries_);
    ui_->controlRows->setContentsMargins({});
    if (list_.text().size() <= kLongestToMend) {
        ui_->source->setPlainText(list_.text());
    } else {
        ui_->source->hide();
    }
    for (QPushButton* button : {ui_->addToWheel, ui_->replaceEntries}) {
        button->setToolTip(plainTip(QString::fromStdString(wheels.current().title)));
    }
    showGuess();
    connectControls();
    (ui_->makeWheel->isEnabled() ? static_cast<QWidget*>(ui_->makeWheel) : ui_->source)->setFocus();
}

void ListPreview::connectControls() {
    connect(ui_->source, &QPlainTextEdit::textChanged, this, [this] {
        list_.setText(ui_->source->toPlainText());
        showGuess();
    });
    connect(ui_->headRows, &NumberBox::valueChanged, this, &ListPreview::followControls);
    connect(ui_->names, &QComboBox::activated, this, &ListPreview::followControls);
    connect(ui_->chances, &QComboBox::activated, this, [this](int index) {
        // A number that now gives the chance is no longer part of the name.
        const auto [chances, column] = chanceChoices_[static_cast<std::size_t>(index)];
        if (chances != Chances::Equal && ui_->names->currentIndex() == 0 &&
            list_.table()->columns() > 1) {
            ui_->names->setCurrentIndex(column == 0 ? 2 : 1);
        }
        followControls();
    });
    connect(ui_->dice, &QLineEdit::textEdited, this, &ListPreview::followControls);

    const auto on = [this](QPushButton* button, auto take) {
        connect(button, &QPushButton::clicked, this,
                [this, take] { finish(take(list_.list()->entries)); });
    };
    on(ui_->makeWheel,
       [this](const auto& entries) { return wheels_.addWheel(list_.title(), entries); });
    on(ui_->addToWheel, [this](const auto& entries) { return wheels_.addEntries(entries); });
    on(ui_->replaceEntries,
       [this](const auto& entries) { return wheels_.setEntries(roulette::slicesOf(entries)); });
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void ListPreview::showGuess() {
    constexpr std::size_t kMostColumns = 100;
    const auto& table = list_.table();
    const roulette::ListReading& reading = list_.reading();
    QStringList names{tr("the whole line")};
    QStringList chances{tr("equal for all")};
    nameChoices_ = {{}};
    chanceChoices_ = {{Chances::Equal, 0}};
    const std::size_t columns = table ? table->columns() : 0;
    for (std::size_t column = 0; column < columns && columns > 1; ++column) {
        if (column < kMostColumns || column == reading.chanceColumn) {
            const QString name = list_.columnName(column);
            names.append(name);
            nameChoices_.push_back({column});
            chances << tr("weights in %1").arg(name) << tr("faces of dice in %1").arg(name);
            chanceChoices_.insert(chanceChoices_.end(),
                                  {{Chances::Weights, column}, {Chances::Faces, column}});
        }
    }
    if (std::ranges::count(nameChoices_, reading.nameColumns) == 0) {
        names.append(tr("all columns of text"));
        nameChoices_.push_back(reading.nameColumns);
    }
    const auto fill = [](QComboBox* box, const QStringList& items, const auto& choices,
                         const auto& chosen) {
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(choices, chosen) - choices.begin()));
    };
    fill(ui_->names, names, nameChoices_, reading.nameColumns);
    fill(ui_->chances, chances, chanceChoices_, std::pair(reading.chances, reading.chanceColumn));
    ui_->headRows->setLimits(0, table ? std::ssize(table->rows) - 1 : 0);
    ui_->headRows->display(static_cast<std::int64_t>(reading.headRows));
    ui_->dice->setText(QString::fromStdString(reading.dice));
    ui_->controls->setEnabled(table.has_value());
    showEntries();
}

void ListPreview::followControls() {
    const auto [chances, column] =
        chanceChoices_[static_cast<std::size_t>(ui_->chances->currentIndex())];
    list_.setReading({static_cast<std::size_t>(ui_->headRows->value()),
                      nameChoices_[static_cast<std::size_t>(ui_->names->currentIndex())], chances,
                      column, ui_->dice->text().toStdString()});
    showEntries();
}

void ListPreview::showEntries() {
    const auto& list = list_.list();
    const std::vector<roulette::Entry> entries =
        list ? list->entries : std::vector<roulette::Entry>();
    const auto cell = [entries, wheel = roulette::wheelOf(entries)](int row, int column) {
        const roulette::Entry& entry = entries[static_cast<std::size_t>(row)];
        return QStringList{QString::fromStdString(entry.name), QString::number(entry.weight),
                           wheel ? app::percentText(wheel->chance(row)) : QString()}
            .value(column);
    };
    entries_.setTable(
        {{tr("Name"), tr("Weight"), tr("Chance")}, static_cast<int>(entries.size()), cell});
    ui_->previewTable->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    ui_->dice->setEnabled(list_.reading().chances == Chances::Faces);
    ui_->addToWheel->setEnabled(list.has_value());
    ui_->makeWheel->setEnabled(entries.size() > 1);
    ui_->replaceEntries->setEnabled(entries.size() > 1);

    QStringList remarks{list ? tr("Entries: %1.").arg(entries.size()) : app::toText(list.error())};
    if (list) {
        std::ranges::transform(list->notes, std::back_inserter(remarks), app::toText);
    }
    setRole(ui_->remarks, list ? Role::Muted : Role::Bad);
    ui_->remarks->setText(remarks.join(' '));
}

void ListPreview::finish(const Result<void>& taken) {
    if (taken) {
        accept();
    } else {
        setRole(ui_->remarks, Role::Bad);
        ui_->remarks->setText(app::toText(taken.error()));
    }
}

} // namespace alea::gui
