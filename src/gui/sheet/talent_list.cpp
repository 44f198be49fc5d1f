#include "gui/sheet/talent_list.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/sheet.h"
#include "ui_talent_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace alea::gui {

using app::TalentModel;

TalentList::TalentList(QWidget* parent) : QWidget(parent), ui_(this) {
    setFocusProxy(ui_->search);
}

TalentList::~TalentList() {
    ui_->search->removeEventFilter(this);
    ui_->talents->removeEventFilter(this);
}

void TalentList::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    setUpTable();
    connectActions();
    ui_->search->installEventFilter(this);
    connect(ui_->search, &QLineEdit::textChanged, this, &TalentList::search);
    connect(ui_->search, &QLineEdit::returnPressed, this, &TalentList::pickFound);
    connect(ui_->freeCheck, &QPushButton::clicked, this, [this] {
        sheet_->checks().form.selectFreeCheck();
        showSubject();
    });
    connect(&sheet.checks().form, &app::CheckForm::subjectChanged, this, &TalentList::showSubject);
    connect(&sheet.library(), &app::HeroLibrary::changed, ui_->problem, &ProblemLabel::withdraw);
    whenLanguageChanges(this, [this] {
        sheet_->talents().retranslate();
        retranslate();
    });
    retranslate();
    showSubject();
}

QList<QAction*> TalentList::talentActions() const {
    return {ui_->addAction, ui_->editAction, ui_->pinAction, ui_->removeAction};
}

void TalentList::focusSearch() {
    ui_->search->setFocus();
    ui_->search->selectAll();
}

void TalentList::clearSearch() {
    ui_->search->clear();
}

bool TalentList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    auto& key = static_cast<QKeyEvent&>(*event);
    return watched == ui_->search ? handleSearchKey(key) : handleTableKey(key);
}

void TalentList::setUpTable() {
    SheetTable* table = ui_->talents;
    TalentModel& model = sheet_->talents();
    table->setModel(&model);
    table->horizontalHeader()->setSortIndicatorClearable(true);
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->addActions(talentActions());
    table->installEventFilter(this);

    connect(table, &SheetTable::refused, this,
            [this](const app::LiveText& problem) { ui_->problem->report(problem); });
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!followingSubject_) {
            selectRow(selectedRow());
        }
    });
    connect(table, &SheetTable::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == TalentModel::Favourite) {
            ui_->pinAction->trigger();
        }
    });
    connect(table, &SheetTable::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == TalentModel::Name || cell.column() == TalentModel::Check) {
            ui_->editAction->trigger();
        }
    });
    connect(&model, &TalentModel::rearranged, this, &TalentList::showSubject);
}

void TalentList::connectActions() {
    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
    };
    on(ui_->addAction, [this] {
        emit formRequested({}, sheet_->talents().bestRow() < 0 ? ui_->search->text() : QString());
    });
    on(ui_->editAction, [this] { emit formRequested(selectedId(), {}); });
    on(ui_->pinAction, [this] { sheet_->editor().toggleFavourite(selectedId()); });
    on(ui_->removeAction, [this] { sheet_->editor().removeTalent(selectedId()); });
    connect(ui_->addTalent, &QPushButton::clicked, ui_->addAction, &QAction::trigger);
    connect(ui_->editTalent, &QPushButton::clicked, ui_->editAction, &QAction::trigger);
}

void TalentList::retranslate() {
    ui_->talents->setEmptyText(tr("No such talent or spell. You can add it below."));
    ui_->talents->setWidths({{TalentModel::Favourite, {"M"}},
                             {TalentModel::Check, {"COU/COU/CON", 0.18}},
                             {TalentModel::Value, {"−20", 0.12}},
                             {TalentModel::Chance, {"100.00 %", 0.27}}});
}

void TalentList::search(const QString& query) {
    sheet_->talents().setSearch(query);
    if (!query.trimmed().isEmpty()) {
        selectRow(sheet_->talents().bestRow());
    }
}

void TalentList::pickFound() {
    if (sheet_->talents().rowCount() == 0) {
        const auto attribute = app::attributeNamed(ui_->search->text());
        if (!attribute) {
            return;
        }
        sheet_->checks().form.selectAttribute(*attribute);
    }
    clearSearch();
    emit picked();
}

bool TalentList::handleSearchKey(QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(ui_->talents, &key);
        return true;
    case Qt::Key_Escape:
        if (ui_->search->text().isEmpty()) {
            return false;
        }
        clearSearch();
        return true;
    default:
        return false;
    }
}

bool TalentList::handleTableKey(const QKeyEvent& key) {
    // A cell's editor passes Enter on to the table.
    if (!ui_->talents->hasFocus()) {
        return false;
    }
    const QChar typed = key.text().isEmpty() ? QChar() : key.text().front();
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        emit picked();
        return true;
    }
    if (typed.isLetter()) {
        ui_->search->setFocus();
        ui_->search->setText(key.text());
        return true;
    }
    if (key.key() == Qt::Key_F2 || typed.isDigit() || typed == u'-') {
        ui_->talents->setCurrentIndex(sheet_->talents().index(selectedRow(), TalentModel::Value));
    }
    return false;
}

void TalentList::selectRow(int row) {
    if (const hero::Talent* talent = sheet_->talents().talentAt(row)) {
        sheet_->checks().form.selectTalent(talent->id);
    }
    showSubject();
}

void TalentList::showSubject() {
    const app::Subject& subject = sheet_->checks().form.subject();
    const auto* id = std::get_if<std::string>(&subject);
    const int row = id == nullptr ? -1 : sheet_->talents().rowOf(*id);
    if (row != selectedRow()) {
        const QScopedValueRollback following(followingSubject_, true);
        const QModelIndex cell = sheet_->talents().index(row, TalentModel::Name);
        ui_->talents->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect |
                                                                  QItemSelectionModel::Rows);
        ui_->talents->scrollTo(cell);
    }
    const hero::Talent* talent = sheet_->talents().talentAt(row);
    for (QAction* action : {ui_->editAction, ui_->pinAction, ui_->removeAction}) {
        action->setEnabled(talent != nullptr);
    }
    ui_->editTalent->setEnabled(talent != nullptr);
    ui_->pinAction->setChecked(talent != nullptr && talent->favourite);
    ui_->freeCheck->setChecked(std::holds_alternative<app::FreeCheck>(subject));
}

int TalentList::selectedRow() const {
    const QItemSelection selection = ui_->talents->selectionModel()->selection();
    return selection.isEmpty() ? -1 : selection.front().top();
}

std::string TalentList::selectedId() const {
    const hero::Talent* talent = sheet_->talents().talentAt(selectedRow());
    return talent == nullptr ? std::string() : talent->id;
}

} // namespace alea::gui
