#pragma once

#include "gui/common/look/when_changed.h"

#include <QFrame>

#include <vector>

namespace alea::app {
class Contests;
class DiceController;
struct Report;
} // namespace alea::app

namespace alea::gui {

/// The answers in large type: the two chances of one formula, or one chance of each of several.
class AnswerPanel : public QFrame {
    Q_OBJECT

public:
    explicit AnswerPanel(QWidget* parent = nullptr);

    void attach(const app::DiceController& dice, const app::Contests& contests);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showOne(const app::Report& report);
    void showSeveral(const app::Report& report);
    void showTiles(std::size_t count);
    void fitFigures();

    Form<class Ui_AnswerPanel> ui_;
    std::vector<Form<class Ui_AnswerTile>> tiles_;
    std::size_t shown_ = 0;
    const app::DiceController* dice_ = nullptr;
    const app::Contests* contests_ = nullptr;
};

} // namespace alea::gui
