#pragma once

#include "app/sheet/party_model.h"

#include <QWidget>

namespace Ui {
class PartyView;
}

namespace alea::gui {

/// The game master's view: one check, a row for each hero, and the chances of the whole party.
class PartyView : public QWidget {
    Q_OBJECT

public:
    explicit PartyView(app::PartyController& party, QWidget* parent = nullptr);
    ~PartyView() override;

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
    std::unique_ptr<Ui::PartyView> ui_;
    app::PartyModel* model_;
    std::vector<app::PartyController::Choice> choices_;
};

} // namespace alea::gui
