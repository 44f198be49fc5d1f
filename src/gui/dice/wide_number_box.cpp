#include "gui/dice/wide_number_box.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QStyleOptionSpinBox>

namespace alea::gui {

WideNumberBox::WideNumberBox(QWidget* parent) : QAbstractSpinBox(parent) {
    setAlignment(Qt::AlignRight);
    setAccelerated(true);
    connect(lineEdit(), &QLineEdit::textEdited, this, &WideNumberBox::takeTyped);
    connect(this, &QAbstractSpinBox::editingFinished, this, &WideNumberBox::endTyping);
}

void WideNumberBox::setRange(std::int64_t min, std::int64_t max) {
    if (std::tie(min, max) != std::tie(min_, max_)) {
        min_ = min;
        max_ = max;
        updateGeometry();
    }
}

void WideNumberBox::setValue(std::int64_t value) {
    value_ = value;
    if (const QString digits = QString::number(value); !beforeTyping_ && digits != text()) {
        lineEdit()->setText(digits);
    }
}

void WideNumberBox::stepBy(int steps) {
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

QValidator::State WideNumberBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression kNumber("^[+-]?[0-9]{0,19}$");
    return kNumber.match(text).hasMatch() ? QValidator::Acceptable : QValidator::Invalid;
}

QSize WideNumberBox::sizeHint() const {
    const qsizetype digits =
        std::max({qsizetype{3}, QString::number(min_).size(), QString::number(max_).size()});
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    const QSize contents(fontMetrics().horizontalAdvance(QString(digits, '0')) + 6,
                         fontMetrics().height());
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option, contents, this);
}

QAbstractSpinBox::StepEnabled WideNumberBox::stepEnabled() const {
    return StepEnabled()
        .setFlag(StepUpEnabled, value_ < max_)
        .setFlag(StepDownEnabled, value_ > min_);
}

void WideNumberBox::takeTyped(const QString& text) {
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

void WideNumberBox::endTyping() {
    beforeTyping_.reset();
    setValue(value_);
}

} // namespace alea::gui
