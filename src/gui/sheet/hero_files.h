#pragma once

#include <QCoreApplication>

class QWidget;

namespace alea::app {
class HeroEditor;
class Notices;
} // namespace alea::app

namespace alea::gui {

/// Asks for a file about the current hero. A failure is posted as a notice.
class HeroFiles {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::HeroFiles)

public:
    static void exportHero(QWidget* parent, const app::HeroEditor& editor, app::Notices& notices);
    static void choosePortrait(QWidget* parent, app::HeroEditor editor, app::Notices& notices);
};

} // namespace alea::gui
