#pragma once

#include "engine/text/numbers.h"

#include <QAbstractSpinBox>

namespace alea::gui {

/// A spin box for 64-bit numbers. Its arrows stay within a range, but any number can be typed, so
/// that a controller can say what is wrong with it where QSpinBox would swallow the key.
class WideNumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    explicit WideNumberBox(QWidget* parent = nullptr);

    void setRange(std::int64_t min, std::int64_t max);
    void setRange(Range range) { setRange(range.min, range.max); }
    /// Leaves the text alone while the user is typing.
    void setValue(std::int64_t value);

    void stepBy(int steps) override;
    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void entered(std::int64_t value);

protected:
    [[nodiscard]] StepEnabled stepEnabled() const override;

private:
    void takeTyped(const QString& text);
    void endTyping();

    std::int64_t min_ = 0;
    std::int64_t max_ = 0;
    std::int64_t value_ = 0;
    /// Set while the user types.
    std::optional<std::int64_t> beforeTyping_;
};

} // namespace alea::gui
