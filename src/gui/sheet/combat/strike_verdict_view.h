#pragma once

#include "engine/text/message.h"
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
    /// Why the next roll cannot be made. It shows while there is no verdict.
    void setObstacle(const std::optional<Message>& obstacle);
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
    void makeRoomForProblem(bool shown);

    Form<class Ui_StrikeVerdictView> ui_;
    /// Attack and defence, each with its confirmation.
    std::array<DieView*, 4> dice_{};
    QColor tone_;
    std::optional<Message> obstacle_;
};

} // namespace alea::gui
