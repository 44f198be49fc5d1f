#include "app/dice/program/program_examples.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace alea::app {
namespace {

struct ProgramExamples {
    Q_DECLARE_TR_FUNCTIONS(ProgramExamples)
};

constexpr const char* kDamageProgram = R"(function: hit ROLL:n for DICE:d {
  if ROLL = 20 { result: 2dDICE + 4 }
  if ROLL + 7 >= AC { result: DICE + 4 }
  result: 0
}

loop AC over {10..22} {
  output [hit d20 for 2d6]
    named "%1, AC [AC]"
  output [hit 1@2d20 for d8]
    named "%2, AC [AC]"
}
)";

constexpr const char* kRiskThrowProgram = R"(loop A over {2..3} {
  output [wins of Ad6 against 2d6]
    named "%1"
    labelled "%2"
}
)";

constexpr const char* kRiskBattleProgram = R"(set "maximum function depth" to 99

function: A:n against D:n {
  if D = 0 { result: 1 }
  if A = 0 { result: 0 }
  X: [lowest of A and 3]
  Y: [lowest of D and 2]
  WINS: [wins of Xd6 against Yd6]
  PAIRS: [lowest of X and Y]
  result: [after WINS of PAIRS]
}

function: after WINS:n of PAIRS:n {
  LOSSES: PAIRS - WINS
  result: [A - LOSSES against D - WINS]
}

loop D over {2, 5, 10} {
  loop A over {1..20} {
    output [A against D]
      named "%1, A = [A]"
  }
}
)";

constexpr const char* kYahtzeeProgram = R"(function: KEPT:n and ROLL:s {
  MORE: KEPT + (ROLL = 1)
  OTHER: [largest set in ROLL]
  result: [highest of MORE and OTHER]
}

function: reroll KEPT:n {
  if KEPT = 5 { result: 5 }
  result: [KEPT and (5 - KEPT)d6]
}

SET: [largest set in 5d6]
loop N over {1..3} {
  output SET named "%1"
    labelled "%2"
  SET: [reroll SET]
}
)";

constexpr const char* kBladesProgram = R"(function: action ROLL:s {
  if (ROLL = 6) >= 2 { result: 3 }
  result: (1@ROLL >= 4) + (1@ROLL = 6)
}

loop DICE over {0..6} {
  POOL: DICEd6
  if DICE = 0 { POOL: [lowest 1 of 2d6] }
  output [action POOL] named "[DICE]d"
    labelled "%1"
}
)";

constexpr const char* kMoveProgram = R"(function: move TOTAL:n {
  result: (TOTAL >= 7) + (TOTAL >= 10)
}

loop STAT over {-2..4} {
  output [move 2d6 + STAT]
    named "%1"
    labelled "%2"
}
)";

constexpr const char* kGlitchProgram = R"(function: test ROLL:s {
  HIT: (ROLL >= 5) > 0
  GLITCH: 2 * (ROLL = 1) > #ROLL
  if GLITCH { result: HIT }
  result: 2 + HIT
}

loop DICE over {1..12} {
  output [test DICEd6] named "[DICE]d6"
    labelled "%1"
}
)";

constexpr const char* kOneRollProgram = R"(loop DICE over {2..10} {
  WIDTH: [largest set in DICEd10]
  output [lowest of WIDTH and 4]
    named "[DICE]d"
    labelled "%1"
}
)";

constexpr const char* kPokerProgram = R"(function: rank HAND:s {
  SET: [largest set in HAND]
  PAIRS: [sets of 2 in HAND]
  if SET = 4 { result: 7 }
  if SET = 3 { result: 3 * PAIRS }
  if SET = 2 { result: PAIRS }

  \ %3 \
  FLUSH: d256 = 1
  RUN: [longest straight in HAND]
  if RUN = 5 | HAND = {14, 5, 4, 3, 2} {
    result: 4 + 4 * FLUSH
  }
  result: 5 * FLUSH
}

output [rank [draw 5 from {2..14:4}]]
  named "%1"
  labelled "%2"
)";

constexpr const char* kMonsterProgram = R"(set "maximum function depth" to 21

function: LIFE:n left after ROUNDS:n {
  if LIFE <= 0 | ROUNDS = 20 {
    result: ROUNDS
  }
  REST: LIFE - DAMAGE
  result: [REST left after ROUNDS + 1]
}

HIT: d20 + 7 >= 14
DAMAGE: HIT * (2d6 + 4)
output [45 left after 0]
  named "%1"
DAMAGE: 2d(HIT * (d6 + 4))
output [45 left after 0]
  named "%2"
)";

template <typename... Words>
program::NamedText programExample(const QString& name, const QString& question, const char* code,
                                  const Words&... words) {
    // Each label gets a line of its own.
    static const QRegularExpression kLabel(R"((?<=labelled "|,) ?(\d: ))");
    const QString text =
        "\\ " + question + " \\\n" + QString(code).arg(words...).replace(kLabel, "\n      \\1");
    return {name.toStdString(), text.toStdString()};
}

} // namespace

std::vector<program::NamedText> programExamples() {
    return {
        programExample(ProgramExamples::tr("Damage against armour class"),
                       ProgramExamples::tr("Which weapon deals more damage?"), kDamageProgram,
                       ProgramExamples::tr("Greatsword"), ProgramExamples::tr("Rapier, advantage")),
        programExample(ProgramExamples::tr("Rounds to defeat a monster"),
                       ProgramExamples::tr(
                           "How many rounds, up to 20, does a monster with 45 hit points last?"),
                       kMonsterProgram, ProgramExamples::tr("Greatsword"),
                       ProgramExamples::tr("Two shortswords")),
        programExample(
            ProgramExamples::tr("Risk: one throw"),
            ProgramExamples::tr("Who loses armies in one throw?"), kRiskThrowProgram,
            ProgramExamples::tr("[A] dice against 2"),
            ProgramExamples::tr("0: attacker loses two, 1: each loses one, 2: defender loses two")),
        programExample(
            ProgramExamples::tr("Risk: a whole battle"),
            ProgramExamples::tr("How often do A attacking armies take a country from D defenders?"),
            kRiskBattleProgram, ProgramExamples::tr("[D] defenders")),
        programExample(
            ProgramExamples::tr("Yahtzee with re-rolls"),
            ProgramExamples::tr(
                "Keep the largest set and roll the rest again. Say that the kept dice show 1."),
            kYahtzeeProgram, ProgramExamples::tr("After roll [N]"),
            ProgramExamples::tr(
                "1: no pair, 2: two alike, 3: three alike, 4: four alike, 5: Yahtzee")),
        programExample(
            ProgramExamples::tr("Blades in the Dark"),
            ProgramExamples::tr(
                "The highest die counts, and two sixes are a critical. What does each die add?"),
            kBladesProgram,
            ProgramExamples::tr(
                "0: bad outcome, 1: partial success, 2: full success, 3: critical")),
        programExample(ProgramExamples::tr("Powered by the Apocalypse"),
                       ProgramExamples::tr("How does a stat shift a move?"), kMoveProgram,
                       ProgramExamples::tr("Stat [STAT]"),
                       ProgramExamples::tr("0: miss, 1: weak hit, 2: strong hit")),
        programExample(ProgramExamples::tr("Shadowrun glitches"),
                       ProgramExamples::tr("How often do more than half of the dice show a 1?"),
                       kGlitchProgram,
                       ProgramExamples::tr("0: critical glitch, 1: glitch, 2: no hit, 3: hit")),
        programExample(
            ProgramExamples::tr("One-Roll Engine"),
            ProgramExamples::tr("How wide is the widest set?"), kOneRollProgram,
            ProgramExamples::tr("1: no set, 2: width 2, 3: width 3, 4: width 4 or more")),
        programExample(
            ProgramExamples::tr("A poker hand"), ProgramExamples::tr("What do five cards make?"),
            kPokerProgram, ProgramExamples::tr("Five cards"),
            ProgramExamples::tr(
                "0: high card, 1: pair, 2: two pairs, 3: three of a kind, 4: straight, 5: flush, 6: full house, 7: four of a kind, 8: straight flush"),
            ProgramExamples::tr("Five ranks share a suit 1 time in 256")),
    };
}

bool isProgramExample(const std::string& text) {
    const auto examples = programExamples();
    return std::ranges::find(examples, text, &program::NamedText::text) != examples.end();
}

} // namespace alea::app
