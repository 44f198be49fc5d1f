#pragma once

#include "app/sheet/combat/strike_advice.h"
#include "gui/sheet/combat/combat_part.h"

#include <QStandardItemModel>

namespace alea::gui {

/// The roll at hand in a fight: against whom, the odds of each way to make it, the dice, their
/// verdict, and the duel.
class StrikePanel : public CombatPart {
    Q_OBJECT

public:
    StrikePanel(app::Combats& combats, QWidget* parent);
    ~StrikePanel() override;

    void focusDice();

    /// As the check's, so that the pages beside it keep their width.
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls() override;
    void connectNumbers();
    void refresh() override;
    void showTargets();
    void showOptions();
    void showAdvice();
    void showDice();
    void openOptions();
    void chooseRow(int row);
    /// At the table: the one above or below in the fight rolls next.
    void stepActor(int step);
    void enter();

    Form<class Ui_StrikePanel> ui_;
    app::AdviceTable advice_;
    QStandardItemModel adviceModel_;
    /// The ids behind the items of the list of targets.
    std::vector<std::string> targets_;
};

} // namespace alea::gui
