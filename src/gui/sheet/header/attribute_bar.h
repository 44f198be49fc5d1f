#pragma once

#include "engine/dsa/rules.h"

#include <QWidget>

#include <array>

namespace alea::app {
class Sheet;
}

namespace alea::gui {

class AttributeButton;
class NumberBox;
class ProblemBubble;

/// The eight attributes, each a button that makes a check on it. While editing, each has a field.
class AttributeBar : public QWidget {
    Q_OBJECT

public:
    explicit AttributeBar(QWidget* parent = nullptr);

    void attach(app::Sheet& sheet);
    void setEditing(bool editing);
    void startTyping();

signals:
    /// An attribute became the subject of the check.
    void picked();
    /// Enter was pressed in the last field.
    void finished();

private:
    struct Column {
        AttributeButton* button = nullptr;
        NumberBox* value = nullptr;
    };

    void showValues();

    app::Sheet* sheet_ = nullptr;
    std::array<Column, dsa::kAttributeCount> columns_;
    ProblemBubble* problem_;
    bool editing_ = false;
};

} // namespace alea::gui
