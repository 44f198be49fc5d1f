#include "gui/sheet/evening_panel.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/sheet.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/look/roles.h"
#include "ui_evening_panel.h"

namespace alea::gui {
namespace {

bool knowsAny(const hero::Hero& hero, hero::TalentKind kind) {
    return std::ranges::find(hero.talents, kind, &hero::Talent::kind) != hero.talents.end();
}

/// Astral and karma points stay out of the way of a hero who has no use for them.
bool usesPool(const hero::Hero& hero, hero::Pool pool) {
    switch (pool) {
    case hero::Pool::Life:
        return true;
    case hero::Pool::Astral:
        return hero.astral != hero::Points() || knowsAny(hero, hero::TalentKind::Spell);
    case hero::Pool::Karma:
        return hero.karma != hero::Points() || knowsAny(hero, hero::TalentKind::Liturgy);
    case hero::Pool::Fate:
        return dsa::editionOf(hero.rules).hasFatePoints;
    }
    return false;
}

} // namespace

EveningPanel::EveningPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->conditionsFold->setContent(ui_->conditions);
    pools_ = {{hero::Pool::Life, ui_->lifeLabel, ui_->life},
              {hero::Pool::Astral, ui_->astralLabel, ui_->astral},
              {hero::Pool::Karma, ui_->karmaLabel, ui_->karma},
              {hero::Pool::Fate, ui_->fateLabel, ui_->fate}};
}

void EveningPanel::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    ui_->conditions->attach(sheet);
    for (const PoolRow& row : pools_) {
        connect(row.field, &PointsField::entered, this,
                [this, row](const QString& text) { enterPoints(row, text); });
        connect(row.field, &PointsField::reverted, ui_->problem, &ProblemLabel::withdraw);
    }
    connect(ui_->newEvening, &QPushButton::clicked, this,
            [this] { sheet_->editor().newEvening(); });
    connect(ui_->conditionsFold, &Fold::toggled, this, &EveningPanel::refresh);
    connect(&sheet.library(), &app::HeroLibrary::changed, this, &EveningPanel::refresh);
    followLanguage(this, &EveningPanel::refresh);
}

void EveningPanel::foldAway() {
    ui_->conditionsFold->setChecked(false);
}

void EveningPanel::enterPoints(const PoolRow& row, const QString& text) {
    if (const auto edited = sheet_->editor().editPoints(row.pool, text)) {
        // An entry that changed nothing is still in the field.
        refresh();
    } else {
        setRole(row.field, Role::Invalid);
        row.field->selectAll();
        ui_->problem->report(edited.error());
    }
}

void EveningPanel::refresh() {
    const hero::Hero& hero = sheet_->hero();
    const dsa::Edition& edition = dsa::editionOf(hero.rules);
    // Temporary changes count under any rules, so they must stay within reach.
    setHidden(!edition.hasPoints && hero.temporaryChanges == hero::AttributeValues());
    ui_->problem->withdraw();

    for (const PoolRow& row : pools_) {
        const bool offered = ui_->conditionsFold->isChecked() && row.pool != hero::Pool::Fate;
        const bool shown = edition.hasPoints && (offered || usesPool(hero, row.pool));
        row.label->setVisible(shown);
        row.field->setVisible(shown);
        row.field->setPoints(hero::pointsOf(hero, row.pool));
        row.field->setToolTip(tr(
            "Type -7 to subtract, +3 to add, 21 to set the points, or 21/29 to set their maximum too."));
    }
    ui_->newEvening->setVisible(edition.hasFatePoints);

    const QStringList burdens = app::burdenTexts(hero);
    //: The hero has no conditions.
    ui_->conditionsSummary->setText(burdens.isEmpty() ? tr("none") : burdens.join(", "));
    setRole(ui_->conditionsSummary, burdens.isEmpty() ? Role::Muted : Role::Bad);
}

} // namespace alea::gui
