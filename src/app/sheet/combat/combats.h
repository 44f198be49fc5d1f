#pragma once

#include "app/sheet/combat/duel_jobs.h"
#include "app/sheet/combat/strike_roller.h"

namespace alea::app {

/// The controllers behind the Combat page and the fight at the table.
struct Combats {
    Combats(Context& context, PlayController& play, PartyController& party)
        : fight(context, play, party), form(fight), roller(context, form), duel(context),
          grid(context) {}

    FightController fight;
    StrikeForm form;
    StrikeRoller roller;
    DuelJob duel;
    GridJob grid;
};

} // namespace alea::app
