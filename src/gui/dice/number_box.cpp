#include "gui/dice/number_box.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QStyleOptionSpinBox>

namespace alea::gui {

NumberBox::NumberBox(QWidget* parent) : QAbstractSpinBox(parent) {
    setAlignment(Qt::AlignRight);
    setAccelerated(true);
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberBox::takeTyped);
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::endTyping);
}

void NumberBox::setRange(std::int64_t min, std::int64_t max) {
    if (std::tie(min, max) != std::tie(min_, max_)) {
        min_ = min;
        max_ = max;
        updateGeometry();
    }
}

void NumberBox::setValue(std::int64_t value) {
    value_ = value;
    if (const QString digits = QString::number(value); !beforeTyping_ && digits != text()) {
        lineEdit()->setText(digits);
    }
}

void NumberBox::stepBy(int steps) {
    std::int64_t value = std::clamp(value_, min_, max_);
    for (; steps > 0 && value < max_; --steps) {
        ++value;
    }
    for (; steps < 0 && value > min_; ++steps) {
        --value;
    }
    value_ = value;
    endTyping();
    emit entered(value);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression kNumber("^[+-]?[0-9]{0,19}$");
    return kNumber.match(text).hasMatch() ? QValidator::Acceptable : QValidator::Invalid;
}

QSize NumberBox::sizeHint() const {
    const qsizetype digits =
        std::max({qsizetype{3}, QString::number(min_).size(), QString::number(max_).size()});
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    const QSize contents(fontMetrics().horizontalAdvance(QString(digits, '0')) + 6,
                         fontMetrics().height());
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option, contents, this);
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const {
    return StepEnabled()
        .setFlag(StepUpEnabled, value_ < max_)
        .setFlag(StepDownEnabled, value_ > min_);
}

void NumberBox::takeTyped(const QString& text) {
    beforeTyping_ = beforeTyping_.value_or(value_);
    bool isNumber = false;
    const std::int64_t typed = text.toLongLong(&isNumber);
    if (!isNumber) {
        return;
    }
    if (typed < min_ || typed > max_) {
        // A refused 12 must not leave behind the 1 that was typed on the way.
        emit entered(*beforeTyping_);
    }
    emit entered(typed);
}

void NumberBox::endTyping() {
    beforeTyping_.reset();
    setValue(value_);
}

} // namespace alea::gui
