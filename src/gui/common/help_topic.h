#pragma once

namespace alea::gui {

/// The pages that Help explains, in the order of its list.
enum class HelpTopic { Game, JustSpin, Odds, Experiment, Sweep, Program, Sheet, Combat, Table };

} // namespace alea::gui
