#include "gui/sheet/hero_bar.h"

#include "app/sheet/hero_editor.h"
#include "engine/hero/new_hero.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "ui_hero_bar.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QMenu>

namespace alea::gui {
namespace {

constexpr qsizetype kLongestListedName = 60;

} // namespace

HeroBar::HeroBar(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->heroName->hide();
    ui_->heroName->installEventFilter(this);
    connect(ui_->newHero, &QPushButton::clicked, this, &HeroBar::newRequested);
    connect(ui_->importHeroes, &QPushButton::clicked, this, &HeroBar::importRequested);
    connect(ui_->party, &QPushButton::clicked, this, &HeroBar::partyRequested);
}

HeroBar::~HeroBar() {
    ui_->heroName->removeEventFilter(this);
}

void HeroBar::attach(app::HeroLibrary& library, QMenu* heroMenu) {
    library_ = &library;
    connect(ui_->heroMenu, &QToolButton::clicked, this, [this, heroMenu] {
        heroMenu->popup(ui_->heroMenu->mapToGlobal(ui_->heroMenu->rect().bottomLeft()));
    });
    connect(ui_->heroes, &QComboBox::activated, this, [this](int place) {
        library_->select(library_->ids().at(static_cast<std::size_t>(place)));
    });
    connect(ui_->rules, &QComboBox::activated, this,
            [this](int place) { changeRules(static_cast<dsa::Rules>(place)); });
    connect(&library, &app::HeroLibrary::changed, this, &HeroBar::refresh);
    whenLooksChange(this, [this] { fitListToNames(); });
    refresh();
}

void HeroBar::startRenaming() {
    renaming_ = true;
    ui_->heroName->setText(ui_->heroes->currentText());
    ui_->heroName->show();
    ui_->heroName->setFocus();
    ui_->heroName->selectAll();
    ui_->heroes->hide();
}

void HeroBar::setPartyShown(bool shown) {
    ui_->party->setChecked(shown);
}

void HeroBar::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (renaming_ && (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        endRenaming(key != Qt::Key_Escape);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool HeroBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        endRenaming(true);
    }
    return false;
}

void HeroBar::changeRules(dsa::Rules rules) {
    if (hero::fitsRules(*library_->current(), rules) ||
        confirm(
            this,
            tr("These rules do not allow some of the hero's numbers, such as a value below 0. Each will move to the nearest allowed one."),
            tr("Change rules"))) {
        app::HeroEditor(*library_).setRules(rules);
    }
    refresh();
}

void HeroBar::refresh() {
    endRenaming(false);
    const auto& ids = library_->ids();
    bool namesChanged = ui_->heroes->count() != std::ssize(ids);
    while (ui_->heroes->count() > std::ssize(ids)) {
        ui_->heroes->removeItem(ui_->heroes->count() - 1);
    }
    for (int place = 0; const app::HeroId& id : ids) {
        const QString name = QString::fromStdString(library_->find(id)->name);
        if (place == ui_->heroes->count()) {
            ui_->heroes->addItem(name);
        } else if (ui_->heroes->itemText(place) != name) {
            namesChanged = true;
            ui_->heroes->setItemText(place, name);
        }
        if (id == library_->currentId()) {
            ui_->heroes->setCurrentIndex(place);
            ui_->heroes->setToolTip(plainTip(name));
        }
        ++place;
    }
    if (namesChanged) {
        fitListToNames();
    }
    ui_->rules->setCurrentIndex(static_cast<int>(library_->current()->rules));
}

void HeroBar::fitListToNames() {
    int widest = 0;
    for (int place = 0; place < ui_->heroes->count(); ++place) {
        const QString name = ui_->heroes->itemText(place).left(kLongestListedName);
        widest = std::max(widest, fontMetrics().horizontalAdvance(name));
    }
    ui_->heroes->view()->setMinimumWidth(widest + 4 * kGap);
}

void HeroBar::endRenaming(bool keep) {
    if (!std::exchange(renaming_, false)) {
        return;
    }
    ui_->heroes->show();
    if (ui_->heroName->hasFocus()) {
        ui_->heroes->setFocus();
    }
    ui_->heroName->hide();
    if (keep) {
        app::HeroEditor(*library_).rename(ui_->heroName->text());
    }
}

} // namespace alea::gui
