#pragma once

#include "engine/dsa/rules.h"

#include <QWidget>

#include <array>

class QLabel;
class QToolButton;

namespace alea::app {
class Sheet;
}

namespace alea::gui {

class NumberBox;
class ProblemLabel;

/// The eight attributes: a button that makes a check on each, above its value.
class AttributeBar : public QWidget {
    Q_OBJECT

public:
    explicit AttributeBar(QWidget* parent = nullptr);

    void attach(app::Sheet& sheet);

signals:
    /// An attribute became the subject of the check.
    void picked();

private:
    struct Column {
        QToolButton* button = nullptr;
        NumberBox* value = nullptr;
        /// The value with its temporary change.
        QLabel* now = nullptr;
    };

    void retranslate();
    void showValues();
    void showSubject();

    app::Sheet* sheet_ = nullptr;
    std::array<Column, dsa::kAttributeCount> columns_;
    ProblemLabel* problem_;
};

} // namespace alea::gui
