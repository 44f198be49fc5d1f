#pragma once

#include "gui/sheet/combat/combat_part.h"

#include <array>

namespace alea::gui {

class DieView;
class ProblemLabel;

/// What the dice of a fight did, in a card whose size never changes.
class StrikeVerdictView : public CombatPart {
    Q_OBJECT

public:
    explicit StrikeVerdictView(QWidget* parent = nullptr);

    /// A refusal takes the place of the consequences.
    [[nodiscard]] ProblemLabel& problem() const;
    /// Spends a fate point, after asking on what if there is a choice.
    void spendFate();

signals:
    void fateSpent();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void connectControls() override;
    void refresh() override;
    void reserveRoom();

    Form<class Ui_StrikeVerdictView> ui_;
    /// Attack and defence, each with its confirmation.
    std::array<DieView*, 4> dice_{};
    QColor tone_;
};

} // namespace alea::gui
