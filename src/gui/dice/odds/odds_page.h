#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/dice/page_panel.h"

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

/// The exact odds, the ways to roll the target, and a roll.
class OddsPage : public PagePanel {
    Q_OBJECT

public:
    OddsPage(app::DiceControllers& controllers, QWidget* parent);

    [[nodiscard]] QList<Figure> refresh(Room room) override;
    [[nodiscard]] bool isStale() const override;
    [[nodiscard]] app::Exporter::Maker table(app::TableFormat format) const override;
    [[nodiscard]] app::Exporter::Maker statistics(app::TableFormat format) const override;
    [[nodiscard]] QWidget* makeAside() const override;
    void showStale() override;
    void act() override;
    bool setStaged(bool staged) override;

private:
    void showRoll();
    void showFacts(bool hasStatisticsCard);
    [[nodiscard]] Figure distributionFigure() const;
    [[nodiscard]] Figure figureOf(app::SecondCard card) const;
    [[nodiscard]] Figure secondFigure(app::SecondCard card) const;
    /// A choice that sets one member of the view, or switches it if it is a bool.
    template <typename T>
    [[nodiscard]] ViewChoice choice(const QString& text, T app::DiceView::* member, T value) const;

    app::DiceControllers& controllers_;
    Form<class Ui_OddsPage> ui_;
};

} // namespace alea::gui
