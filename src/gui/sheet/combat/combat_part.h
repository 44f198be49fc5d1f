#pragma once

#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::app {
struct Combats;
}

namespace alea::gui {

/// A widget that shows something of the fight. It works only while it is in sight, under rules
/// that have combat.
class CombatPart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void attach(app::Combats& combats);

protected:
    virtual void connectControls() {}
    /// Called for a change of the fight, the form, the language or the looks.
    virtual void refresh() = 0;
    void refreshIfShown();

    [[nodiscard]] app::Combats& combats() const { return *combats_; }

    void showEvent(QShowEvent* event) override;

private:
    app::Combats* combats_ = nullptr;
};

} // namespace alea::gui
