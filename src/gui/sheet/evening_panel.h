#pragma once

#include "engine/hero/hero_state.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

class QLabel;

namespace alea::app {
class Sheet;
}

namespace alea::gui {

class PointsField;

/// What changes through an evening: points and conditions. The Basic rules have neither.
class EveningPanel : public QWidget {
    Q_OBJECT

public:
    explicit EveningPanel(QWidget* parent = nullptr);

    void attach(app::Sheet& sheet);
    /// Closes the card of conditions, to make room.
    void foldAway();

private:
    struct PoolRow {
        hero::Pool pool;
        QLabel* label;
        PointsField* field;
    };

    void enterPoints(const PoolRow& row, const QString& text);
    void refresh();

    Form<class Ui_EveningPanel> ui_;
    std::vector<PoolRow> pools_;
    app::Sheet* sheet_ = nullptr;
};

} // namespace alea::gui
