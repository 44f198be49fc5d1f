#pragma once

#include "engine/hero/hero.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace alea::app {
class Sheet;
}

namespace alea::gui {

class NumberBox;

/// Edits the conditions of DSA 5, the encumbrance of 4.1, and temporary changes to attributes.
class ConditionsCard : public QFrame {
    Q_OBJECT

public:
    explicit ConditionsCard(QWidget* parent = nullptr);

    void attach(app::Sheet& sheet);

private:
    using Level = int hero::Conditions::*;

    struct TemporaryChange {
        dsa::Attribute attribute;
        QLabel* label;
        NumberBox* box;
    };

    void setLevel(Level level, int value);
    void setPain(int choice);
    void retranslate();
    void refresh();

    Form<class Ui_ConditionsCard> ui_;
    std::vector<std::pair<QComboBox*, Level>> levels_;
    std::vector<TemporaryChange> changes_;
    app::Sheet* sheet_ = nullptr;
};

} // namespace alea::gui
