#pragma once

#include "engine/text/numbers.h"

#include <QSpinBox>

class QTableView;

namespace alea::gui {

/// A spin box whose arrows keep to a range, but which takes any number that is typed. Its owner can
/// then say what is wrong with it, where QSpinBox would drop the keystroke.
class NumberField : public QSpinBox {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    void setSteppingRange(Range range) { range_ = range; }
    void stepBy(int steps) override;

signals:
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Range range_;
};

/// Edits a column of whole numbers in a NumberField, each step of which reaches the model at once.
void editAsNumbers(QTableView* table, int column, Range range);

} // namespace alea::gui
