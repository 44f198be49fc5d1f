#include "gui/sheet/combat/duel_section.h"

#include "app/sheet/combat/combat_text.h"
#include "app/sheet/combat/combats.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/combat/combat_charts.h"
#include "ui_duel_section.h"

#include <cmath>

namespace alea::gui {

DuelSection::DuelSection(QWidget* parent) : CombatPart(parent), ui_(this) {
    ui_->duelChart->setHeader(new QWidget);
    ui_->duelChart->layout()->setContentsMargins({});
}

void DuelSection::connectControls() {
    connect(ui_->oddsSwitch, &SegmentedControl::chosen, this, &DuelSection::refreshIfShown);
    connect(ui_->duelTable, &QToolButton::clicked, this, &DuelSection::refreshIfShown);
    connect(&combats().duel, &app::DuelJob::changed, this, &DuelSection::refreshIfShown);
}

void DuelSection::refresh() {
    const bool showsDamage = ui_->oddsSwitch->current() == 1;
    ui_->oddsSwitch->setLabels({tr("To the end"), tr("One attack")});
    ui_->oddsSwitch->setCurrent(showsDamage ? 1 : 0);
    // The chart keeps still while the figure changes.
    ui_->words->setFixedWidth(ui_->duelAnswer->fontMetrics().horizontalAdvance(
        app::percentText(Percent{.hundredths = 8888})));
    setMinimumHeight(7 * fontMetrics().height());

    const QString excuse = showsDamage ? showDamage() : showDuel();
    ui_->figures->setVisible(excuse.isEmpty());
    ui_->duelNote->setVisible(excuse.isEmpty());
    const bool hasTable = excuse.isEmpty() && ui_->duelChart->chart().table.rows > 0;
    const bool showsTable = hasTable && ui_->duelTable->isChecked();
    ui_->duelTable->setVisible(hasTable);
    ui_->duelChart->showTable(showsTable);
    ui_->words->setHidden(showsTable);
    ui_->chartTitle->setText(excuse.isEmpty() ? ui_->duelChart->chart().title : QString());
    setTextOrHide(ui_->duelExcuse, excuse);
    // "> 99.99%" is wider.
    ui_->words->setFixedWidth(std::max(ui_->words->width(), ui_->duelAnswer->sizeHint().width()));
}

QString DuelSection::showDuel() {
    const app::StrikeForm& form = combats().form;
    app::DuelJob& job = combats().duel;
    const combat::Combatant actor = form.actor().combatant;
    job.request(actor.cannotAttack ? std::nullopt : form.duel());
    if (actor.cannotAttack || form.target() == nullptr) {
        return actor.cannotAttack ? app::toText(*actor.cannotAttack)
                                  : tr("Add or pick a foe to see who wins.");
    }
    if (!job.odds() || (job.areOddsStale() && !*job.odds())) {
        return "…";
    }
    if (!*job.odds()) {
        return app::toText(job.odds()->error());
    }
    const combat::DuelOdds& odds = **job.odds();
    if (odds.never == 1) {
        return tr("This duel can never end: neither can bring the other down.");
    }
    ui_->duelAnswer->setText(app::percentText(app::asChance(odds.aWins)));
    ui_->duelCaption->setText(form.isAtTable() ? tr("to win") : tr("you win"));
    ui_->duelDetail->setText(
        odds.meanRounds ? tr("in about %n rounds", "in about %n round",
                             static_cast<int>(std::lround(std::min(*odds.meanRounds, 1e9))))
                        : tr("no end in %1").arg(app::wholePercentText(app::asChance(odds.never))));
    ui_->duelNote->setText(combat::rulesetOf(actor.fighter.rules).hasAnnouncements
                               ? tr("Leaves out manoeuvres, botches, allies and flight.")
                               : tr("Leaves out botches, fate points, allies and flight."));
    ui_->duelChart->setChart(roundsChart(job.ends()));
    setDimmed(ui_->words, job.areOddsStale());
    setDimmed(ui_->duelChart, job.areEndsStale());
    return {};
}

QString DuelSection::showDamage() {
    const combat::Pairing pairing = combats().form.pairing();
    const auto blow = combat::attackToRoll(combats().form.actor().combatant, pairing);
    if (!blow) {
        return app::toText(blow.error());
    }
    const combat::AttackOdds odds = combat::oddsOf(*blow);
    ui_->duelAnswer->setText(app::percentText(odds.lost.at(0).complement()));
    ui_->duelCaption->setText(tr("to do damage"));
    ui_->duelDetail->setText(tr("%1 on average").arg(app::decimalText(odds.mean)));
    ui_->duelNote->setText(
        blow->woundThresholds
            ? tr("It deals a wound in %1.").arg(app::percentText(odds.wounds.at(0).complement()))
            : tr("Leaves out botches and fate points."));
    ui_->duelChart->setChart(damageChart(odds));
    setDimmed(ui_->words, false);
    setDimmed(ui_->duelChart, false);
    return {};
}

} // namespace alea::gui
