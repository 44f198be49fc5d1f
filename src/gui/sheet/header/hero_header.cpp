#include "gui/sheet/header/hero_header.h"

#include "app/sheet/profile_text.h"
#include "app/sheet/sheet.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/header/rest_card.h"
#include "gui/sheet/menus.h"
#include "ui_hero_header.h"

#include <QKeyEvent>
#include <QMenu>

namespace alea::gui {

HeroHeader::HeroHeader(QWidget* parent) : QFrame(parent), ui_(this) {
    ui_->heroName->hide();
    connect(ui_->importHeroes, &QPushButton::clicked, this, &HeroHeader::importRequested);
    connect(ui_->attributes, &AttributeBar::picked, this, &HeroHeader::picked);
    connect(ui_->attributes, &AttributeBar::finished, this, &HeroHeader::finished);
    connect(ui_->pools, &PoolStrip::finished, this, &HeroHeader::finished);
    connect(ui_->portrait, &PortraitView::clicked, this, &HeroHeader::offerPortrait);
    connect(ui_->playDsa5, &QPushButton::clicked, this, [this] { changeRules(dsa::Rules::Dsa5); });
    connect(ui_->playDsa41, &QPushButton::clicked, this,
            [this] { changeRules(dsa::Rules::Dsa41); });
}

void HeroHeader::attach(app::Sheet& sheet, const Actions& actions) {
    sheet_ = &sheet;
    ui_->attributes->attach(sheet);
    for (HeroStrip* strip : findChildren<HeroStrip*>()) {
        strip->attach(sheet.play());
    }
    connect(ui_->heroes, &HeroButton::clicked, this,
            [this, actions] { listHeroes(actions.create); });
    connect(ui_->heroMenu, &QToolButton::clicked, this,
            [this, actions] { offerMore(actions.more); });
    connect(ui_->edit, &QToolButton::clicked, actions.edit, &QAction::trigger);
    connect(ui_->table, &QToolButton::clicked, actions.table, &QAction::trigger);
    connect(ui_->rest, &QToolButton::clicked, this, &HeroHeader::offerRest);
    connect(ui_->heroName, &QLineEdit::editingFinished, this, [this] {
        if (ui_->heroName->isModified()) {
            sheet_->editor().rename(ui_->heroName->text());
            refresh();
        }
    });
    connect(&sheet.library(), &app::HeroLibrary::changed, this, &HeroHeader::refresh);
    followLanguage(this, &HeroHeader::refresh);
}

void HeroHeader::setEditing(bool editing) {
    // The field for the name is lower than what it replaces, and the pages must not jump.
    setMinimumHeight(editing ? sizeHint().height() : 0);
    ui_->edit->setChecked(editing);
    ui_->heroName->setVisible(editing);
    ui_->heroes->setHidden(editing);
    ui_->origin->setHidden(editing);
    ui_->attributes->setEditing(editing);
    ui_->pools->setEditing(editing);
}

void HeroHeader::startRenaming() {
    ui_->heroName->setFocus();
    ui_->heroName->selectAll();
}

void HeroHeader::offerHeroes() {
    ui_->heroes->click();
}

void HeroHeader::offerRest() {
    RestCard::open(sheet_->play(), {sheet_->library().currentId()}, ui_->rest);
}

void HeroHeader::startTypingLife() {
    ui_->pools->startTyping();
}

void HeroHeader::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (ui_->heroName->hasFocus() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        ui_->attributes->startTyping();
    } else if (ui_->heroName->hasFocus() && key == Qt::Key_Escape && ui_->heroName->isModified()) {
        refresh();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void HeroHeader::listHeroes(QAction* create) {
    constexpr int kLongestName = 50;
    app::HeroLibrary& library = sheet_->library();
    menuUnder(ui_->heroes, [&](QMenu& menu) {
        for (const app::HeroId& id : library.ids()) {
            const hero::Hero& hero = *library.find(id);
            const QString name = fontMetrics().elidedText(
                QString::fromStdString(hero.name).simplified(), Qt::ElideRight,
                kLongestName * fontMetrics().averageCharWidth());
            addChoice(menu, withoutMnemonic(name) + '\t' + app::rulesText(hero.rules),
                      id == library.currentId(), [&library, id] { library.select(id); });
        }
        menu.addSeparator();
        menu.addAction(create);
        menu.addAction(tr("&Import…"), this, &HeroHeader::importRequested);
    });
}

void HeroHeader::offerMore(const QList<QAction*>& actions) {
    menuUnder(ui_->heroMenu, [&](QMenu& menu) {
        for (const dsa::Edition& edition : dsa::kEditions) {
            addChoice(menu, app::rulesText(edition.rules), edition.rules == sheet_->hero().rules,
                      [this, rules = edition.rules] { changeRules(rules); });
        }
        menu.addSeparator();
        menu.addActions(actions);
    });
}

void HeroHeader::offerPortrait() {
    menuUnder(ui_->portrait, [this](QMenu& menu) {
        menu.addAction(tr("&Choose a portrait…"), this, &HeroHeader::portraitRequested);
        menu.addAction(tr("&Remove the portrait"), this,
                       [this] { sheet_->editor().removePortrait(); })
            ->setEnabled(!sheet_->hero().profile.portrait.empty());
    });
}

void HeroHeader::changeRules(dsa::Rules rules) {
    if (hero::fitsRules(sheet_->hero(), rules) ||
        confirm(
            this,
            tr("These rules do not allow some of the hero's numbers, such as a value below 0. Each will move to the nearest allowed one."),
            tr("Change rules"))) {
        sheet_->editor().setRules(rules);
        emit finished();
    }
}

void HeroHeader::refresh() {
    const hero::Hero& hero = sheet_->hero();
    const QString name = QString::fromStdString(hero.name);
    const bool hasPoints = dsa::editionOf(hero.rules).hasPoints;
    ui_->portrait->setHero(hero);
    ui_->heroes->setName(name);
    ui_->heroes->setToolTip(plainTip(name));
    ui_->heroName->setText(name);
    ui_->origin->setText(app::originText(hero));
    ui_->offer->setVisible(!hasPoints);
    ui_->rest->setVisible(hasPoints);
    ui_->table->setVisible(hasPoints || sheet_->library().ids().size() > 1);
}

} // namespace alea::gui
