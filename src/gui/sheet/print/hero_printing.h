#pragma once

#include "engine/hero/hero.h"

#include <string>

class QWidget;

namespace alea::app {
class Notices;
}

// A hero on paper. `withOdds` appends the chances of the talents at each modifier.
namespace alea::gui {

/// Asks for the printer. A failure is posted as a notice.
void printHero(QWidget* parent, const hero::Hero& hero, bool withOdds, app::Notices& notices);

/// Asks for the file. A failure is posted as a notice.
void saveHeroAsPdf(QWidget* parent, const hero::Hero& hero, bool withOdds, app::Notices& notices);

/// The bytes of a PDF with A4 pages.
[[nodiscard]] std::string heroPdf(const hero::Hero& hero, bool withOdds);

} // namespace alea::gui
