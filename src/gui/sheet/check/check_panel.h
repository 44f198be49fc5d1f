#pragma once

#include "gui/common/look/when_changed.h"

#include <QWidget>

class QSettings;

namespace alea::app {
class CheckForm;
struct Checks;
} // namespace alea::app

namespace alea::gui {

/// The check form, from the modifier to the log. It fits 500 by 590 pixels, and scrolls when more
/// is unfolded than there is room for.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    /// `settings` remembers what is unfolded.
    CheckPanel(app::Checks& checks, QSettings& settings, QWidget* parent = nullptr);

    /// Goes to the first thing to type: the modifier, or the dice under rules without one.
    void focusModifier();

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpFolds(QSettings& settings);
    void showSections();

    const app::CheckForm& form_;
    Form<class Ui_CheckPanel> ui_;
};

} // namespace alea::gui
