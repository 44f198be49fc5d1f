#pragma once

#include "app/sheet/play/play_controller.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace alea::gui {

/// A night's rest for some heroes, with typed or rolled dice, and the refill of their fate points.
class RestCard : public QFrame {
    Q_OBJECT

public:
    /// Pops up under `button`, and is gone once it closes.
    static void open(app::PlayController& play, const std::vector<app::HeroId>& ids,
                     QWidget* button);

private:
    struct Row {
        app::HeroId id;
        app::HeroState hero;
        QLabel* dice;
        QLineEdit* faces;
    };

    RestCard(app::PlayController& play, const std::vector<app::HeroId>& ids, QWidget* parent);

    void addRow(const app::HeroId& id, bool named);
    [[nodiscard]] hero::RestTerms terms() const;
    void showDice();
    void rest();

    Form<class Ui_RestCard> ui_;
    app::PlayController& play_;
    std::vector<Row> rows_;
};

} // namespace alea::gui
