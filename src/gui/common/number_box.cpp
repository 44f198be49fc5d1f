#include "gui/common/number_box.h"

#include "gui/common/roles.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

namespace alea::gui {

NumberBox::NumberBox(QWidget* parent) : QSpinBox(parent) {
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberBox::judgeText);
    connect(this, &QSpinBox::editingFinished, this, &NumberBox::finishTyping);
}

void NumberBox::setLimits(Range range) {
    if (range.min != minimum() || range.max != maximum()) {
        const QSignalBlocker quiet(this);
        setRange(range.min, range.max);
    }
}

void NumberBox::display(int number) {
    if (number != value()) {
        const QSignalBlocker quiet(this);
        setValue(number);
        beforeTyping_.reset();
    }
}

void NumberBox::startTyping() {
    setFocus();
    selectAll();
}

QValidator::State NumberBox::validate(QString& text, int& position) const {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && !Range{minimum(), maximum()}.contains(number)) {
        return QValidator::Intermediate;
    }
    return text == "-" ? QValidator::Intermediate : QSpinBox::validate(text, position);
}

QString NumberBox::textFromValue(int number) const {
    return (plusSign_ && number > 0 ? "+" : "") + QSpinBox::textFromValue(number);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool good = !outOfRange_;
    if (!enters && !event->text().isEmpty() && !beforeTyping_) {
        beforeTyping_ = value();
    }
    QSpinBox::keyPressEvent(event);
    if (enters) {
        event->accept();
        if (good) {
            emit complained({});
            emit entered();
        }
    }
}

void NumberBox::judgeText(const QString& text) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    outOfRange_ = isNumber && !Range{minimum(), maximum()}.contains(number);
    setRole(this, outOfRange_ ? Role::Invalid : Role::Plain);
    if (outOfRange_) {
        complainOfRange();
    } else {
        emit complained({});
    }
}

void NumberBox::finishTyping() {
    const std::optional<int> before = std::exchange(beforeTyping_, std::nullopt);
    if (std::exchange(outOfRange_, false)) {
        setValue(before.value_or(value()));
        if (hasFocus()) {
            selectAll();
        }
        setRole(this, Role::Plain);
        complainOfRange();
    }
}

void NumberBox::complainOfRange() {
    // The complaint outlives a box that edits a table's cell.
    emit complained([box = QPointer(this), name = accessibleName(), least = minimum(),
                     most = maximum()] {
        //: %1 is the name of a field.
        return tr("%1: enter a number from %2 to %3.")
            .arg(box ? box->accessibleName() : name, app::countText(least), app::countText(most));
    });
}

} // namespace alea::gui
