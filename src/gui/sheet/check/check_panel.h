#pragma once

#include "gui/common/look/when_changed.h"

#include <QFrame>

class QSettings;

namespace alea::app {
struct Checks;
}

namespace alea::gui {

class Fold;

/// The thing being rolled, from its name to the log. The chart gives way to whatever a check needs
/// above the dice, so they keep their place. It fits 400 by 500 pixels, and scrolls when more is
/// unfolded than there is room for.
class CheckPanel : public QFrame {
    Q_OBJECT

public:
    /// `settings` remembers what is unfolded.
    CheckPanel(app::Checks& checks, QSettings& settings, QWidget* parent = nullptr);

    /// Goes to the first thing to type: the modifier, or the dice under rules without one.
    void focusModifier();
    /// Goes to what a spell still needs, or else to the dice.
    void focusAfterModifier();
    /// A sign starts the modifier, and anything else goes to the dice.
    void startTyping(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectSections();
    void showSections();
    void shareRoom();

    app::Checks& checks_;
    Form<class Ui_CheckPanel> ui_;
    Fold* moreOddsFold_;
};

} // namespace alea::gui
