#pragma once

#include "app/sheet/combat/arm_rows.h"
#include "app/sheet/combat/strike.h"
#include "gui/sheet/combat/combat_part.h"

#include <array>

class QGridLayout;
class QLabel;
class QToolButton;

namespace alea::gui {

/// The current hero's weapons. Each value is a button that makes it the next roll.
class ArmsGrid : public CombatPart {
    Q_OBJECT

public:
    explicit ArmsGrid(QWidget* parent = nullptr);

signals:
    void picked();
    void refreshed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Line {
        QLabel* name = nullptr;
        /// Attack, defence and damage.
        std::array<QToolButton*, 3> values{};
    };

    void refresh() override;
    void addLine();
    void showLine(std::size_t place);
    void choose(std::size_t place, app::StrikeKind kind);
    [[nodiscard]] bool isChosen(const app::ArmRow& row, app::StrikeKind kind) const;
    [[nodiscard]] QRect rectOf(std::size_t place) const;

    QGridLayout* grid_;
    std::array<QLabel*, 4> headers_{};
    std::vector<Line> lines_;
    std::vector<app::ArmRow> rows_;
};

} // namespace alea::gui
