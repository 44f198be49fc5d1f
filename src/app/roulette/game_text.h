#pragma once

#include "engine/roulette/game.h"

#include <QCoreApplication>

namespace alea::app {

class GameController;

/// The game in words, in the language of the moment.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    /// Who has bid what in the open round, and what the player should do next.
    [[nodiscard]] static QString prompt(const GameController& controller);

    [[nodiscard]] static QString verdict(const roulette::Round& round);
    [[nodiscard]] static QString distances(int size, const roulette::Round& round);

    /// What the player receives or owes for a game that has ended.
    [[nodiscard]] static QString settlement(const roulette::Game& game);

    /// Expected points with their sign: "+12.5".
    [[nodiscard]] static QString points(const mpq_class& expected, unsigned places);
    /// The coach on one bid, in several lines.
    [[nodiscard]] static QString advice(int bid, const roulette::Prospect& prospect);
};

} // namespace alea::app
