#pragma once

#include "app/sheet/party_model.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// The game master's view: one check, a row for each hero, and the chances of the whole party.
class PartyView : public QWidget {
    Q_OBJECT

public:
    explicit PartyView(app::PartyController& party, QWidget* parent = nullptr);

    void focusSearch();

private:
    void connectInputs();
    void setUpTable();
    void retranslate();
    void listChoices();
    void showChoice();
    void choose(int place);
    void refresh();
    void showTotals();

    app::PartyController& party_;
    Form<class Ui_PartyView> ui_;
    app::PartyModel* model_;
    std::vector<app::PartyController::Choice> choices_;
};

} // namespace alea::gui
