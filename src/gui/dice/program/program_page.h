#pragma once

#include "app/dice/program/program_plot.h"
#include "gui/common/look/when_changed.h"
#include "gui/dice/page_panel.h"

#include <QMenu>

class QLabel;
class QToolButton;

namespace alea::app {
class ProgramController;
}

namespace alea::gui {

class SegmentedControl;

/// An editor beside the chart and the list of its outputs. It shares no inputs with the other
/// pages, so it takes the whole tab.
class ProgramPage : public PagePanel {
    Q_OBJECT

public:
    ProgramPage(app::ProgramController& program, QWidget* parent);

    /// Only a slide gets figures; the page draws its own.
    [[nodiscard]] QList<Figure> refresh(Room room) override;
    [[nodiscard]] bool isStale() const override;
    [[nodiscard]] app::Exporter::Maker table(app::TableFormat format) const override;
    [[nodiscard]] app::Exporter::Maker statistics(app::TableFormat format) const override;
    [[nodiscard]] QWidget* makeAside() const override { return nullptr; }
    void act() override;
    bool setStaged(bool staged) override;

private:
    void furnishChart();
    void fillFunctions();
    void showAnswer();
    void showMessages();

    app::ProgramController& program_;
    Form<class Ui_ProgramPage> ui_;
    SegmentedControl* views_;
    QToolButton* asTable_;
    QLabel* footnote_;
    QMenu functions_;
    app::SharedProgramPlot plot_;
    Room room_ = Room::Window;
};

} // namespace alea::gui
