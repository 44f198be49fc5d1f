#pragma once

#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::app {
class GameController;
}

namespace alea::gui {

class ChartView;
class SegmentedControl;

/// The game so far: its rounds, the running score, and the draws of a hidden wheel. It shows all
/// of them where there is room, and else the one that `choice` picks.
class GameRecord : public QWidget {
    Q_OBJECT

public:
    GameRecord(app::GameController& controller, SegmentedControl* choice);

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Part { Rounds, Score, Draws };

    void retranslate();
    void refresh();
    /// Gives the chart if it is shown. It is made on first use, since charts slow the start.
    ChartView* showChart(ChartView*& chart, const char* name, bool shown);

    app::GameController& controller_;
    SegmentedControl* choice_;
    DataTableModel rounds_;
    Form<class Ui_GameRecord> ui_;
    ChartView* score_ = nullptr;
    ChartView* draws_ = nullptr;
    bool countedDraws_ = false;
};

} // namespace alea::gui
