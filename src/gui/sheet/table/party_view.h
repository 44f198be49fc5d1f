#pragma once

#include "app/sheet/table/party_model.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

namespace alea::gui {

/// The group check: one subject, a row for each hero, and the chances of the whole party.
class PartyView : public QFrame {
    Q_OBJECT

public:
    explicit PartyView(app::PartyController& party, QWidget* parent = nullptr);

    void focusSearch();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectInputs();
    void setUpTable();
    void retranslate();
    void listChoices();
    void showChoice();
    void choose(int place);
    void refresh();
    void showRules();
    void showTotals();

    app::PartyController& party_;
    Form<class Ui_PartyView> ui_;
    app::PartyModel* model_;
    std::vector<app::PartyController::Choice> choices_;
};

} // namespace alea::gui
