#include "gui/common/controls/number_box.h"

#include "gui/common/look/roles.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QStyleOptionSpinBox>

namespace alea::gui {

NumberBox::NumberBox(QWidget* parent) : QAbstractSpinBox(parent) {
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberBox::followTyping);
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::finishTyping);
    showValue();
}

void NumberBox::showPlusSign() {
    plusSign_ = true;
    showValue();
}

int NumberBox::value() const {
    return static_cast<int>(std::clamp<qint64>(value_, INT_MIN, INT_MAX));
}

void NumberBox::setValue(std::int64_t number) {
    if (number != value_) {
        take(ownerRefuses_ ? number : std::clamp<qint64>(number, min_, max_));
        showValue();
    }
}

void NumberBox::display(std::int64_t number) {
    // An owner who judges each key answers with the number that stands, while the typing goes on.
    const bool isAnswer = beforeTyping_ && ownerRefuses_ && keyboardTracking();
    if (std::exchange(value_, number) != number && !isAnswer) {
        showValue();
    }
}

void NumberBox::setLimits(std::int64_t min, std::int64_t max) {
    if (min != min_ || max != max_) {
        min_ = min;
        max_ = max;
        display(ownerRefuses_ ? value_ : std::clamp(value_, min_, max_));
        updateGeometry();
    }
}

void NumberBox::startTyping() {
    setFocus();
    selectAll();
}

void NumberBox::finishTyping() {
    const auto number = typed();
    const auto before = std::exchange(beforeTyping_, std::nullopt);
    const bool isRefused = before && !ownerRefuses_ && (isPastLimits(number) || holdsList());
    if (isRefused) {
        setValue(*before);
    } else if (before && number && !keyboardTracking()) {
        setValue(*number);
    }
    showValue();
    if (isRefused) {
        complainOfRange();
    }
}

void NumberBox::stepBy(int steps) {
    finishTyping();
    qint64 number = std::clamp(value_, min_, max_);
    for (int step = 0; step < std::abs(steps) && number != (steps > 0 ? max_ : min_); ++step) {
        number += steps > 0 ? 1 : -1;
    }
    setValue(number);
    if (hasFocus()) {
        selectAll();
    }
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression kNumber(R"(^\s*[+-]?[0-9]{0,19}\s*$)");
    // Swallowing the keys after a space would silently make 3 of "3 17 14".
    static const QRegularExpression kList(R"(^\s*[+-]?[0-9]+[0-9\s,/]*$)");
    const bool isAllowed =
        kNumber.match(text).hasMatch() || (!ownerRefuses_ && kList.match(text).hasMatch());
    return isAllowed ? QValidator::Acceptable : QValidator::Invalid;
}

QSize NumberBox::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    const int width = std::max({metrics.horizontalAdvance(ownerRefuses_ ? "000" : "0"),
                                metrics.horizontalAdvance(textOf(min_)),
                                metrics.horizontalAdvance(textOf(max_))});
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option, {width + 6, metrics.height()},
                                     this);
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const {
    return StepEnabled()
        .setFlag(StepUpEnabled, value_ < max_)
        .setFlag(StepDownEnabled, value_ > min_);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    const QString list = holdsList() ? text() : QString();
    const bool isGood = ownerRefuses_ || !isPastLimits(typed());
    QAbstractSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        event->setAccepted(!ownerRefuses_);
        if (hasFocus()) {
            selectAll();
        }
        if (!list.isEmpty()) {
            emit listEntered(list);
        } else if (isGood) {
            emit complained({});
            emit entered();
        }
    }
}

std::optional<std::int64_t> NumberBox::typed() const {
    bool isNumber = false;
    const std::int64_t number = QLocale().toLongLong(text(), &isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

bool NumberBox::holdsList() const {
    return !ownerRefuses_ && !typed() &&
           std::ranges::any_of(text(), [](QChar each) { return each.isDigit(); });
}

bool NumberBox::isPastLimits(std::optional<std::int64_t> number) const {
    return number && (*number < min_ || *number > max_);
}

QString NumberBox::textOf(std::int64_t number) const {
    return (plusSign_ && number > 0 ? "+" : "") + QString::number(number);
}

void NumberBox::followTyping() {
    beforeTyping_ = beforeTyping_.value_or(value_);
    const auto number = typed();
    const bool isPast = isPastLimits(number);
    if (!ownerRefuses_) {
        setRole(this, isPast ? Role::Invalid : Role::Plain);
        isPast ? complainOfRange() : emit complained({});
    }
    if (number && keyboardTracking() && (ownerRefuses_ || (!isPast && number != value_))) {
        if (isPast) {
            take(*beforeTyping_);
        }
        take(*number);
    }
}

void NumberBox::take(std::int64_t number) {
    value_ = number;
    emit valueChanged(value());
    emit wideValueChanged(number);
}

void NumberBox::showValue() {
    beforeTyping_.reset();
    if (!ownerRefuses_) {
        setRole(this, Role::Plain);
    }
    if (text() != textOf(value_)) {
        const bool wasSelected = lineEdit()->hasSelectedText();
        lineEdit()->setText(textOf(value_));
        if (wasSelected) {
            selectAll();
        }
    }
}

void NumberBox::complainOfRange() {
    // The complaint outlives a box that edits a table's cell.
    emit complained([box = QPointer(this), name = accessibleName(), least = min_, most = max_] {
        //: %1 is the name of a field.
        return tr("%1: enter a number from %2 to %3.")
            .arg(box ? box->accessibleName() : name, app::countText(least), app::countText(most));
    });
}

} // namespace alea::gui
