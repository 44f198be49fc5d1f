#pragma once

#include "app/common/text.h"
#include "engine/text/numbers.h"

#include <QAbstractSpinBox>

namespace alea::gui {

/// A spin box for numbers of up to 64 bits. Its arrows keep to its limits, but any number can be
/// typed, so that the user is told what is wrong with it where QSpinBox would swallow the key.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT
    // For item views and screen readers.
    Q_PROPERTY(int value READ value WRITE setValue USER true)
    Q_PROPERTY(qint64 minimum MEMBER min_)
    Q_PROPERTY(qint64 maximum MEMBER max_)

public:
    explicit NumberBox(QWidget* parent = nullptr);

    /// Writes "+3" for 3.
    void showPlusSign();
    /// The box then passes on a number past its limits too, and lets Enter through.
    void leaveRefusalsToOwner() { ownerRefuses_ = true; }

    /// Cut to the range of an int.
    [[nodiscard]] int value() const;
    void setValue(std::int64_t number);
    // None of these emits a signal, or disturbs the typing of the number that it shows.
    void display(std::int64_t number);
    void setLimits(std::int64_t min, std::int64_t max);
    void setLimits(Range range) { setLimits(range.min, range.max); }

    /// Takes the focus, so that the next digit replaces the number.
    void startTyping();
    void finishTyping();

    void stepBy(int steps) override;
    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void valueChanged(int value);
    void wideValueChanged(std::int64_t value);
    /// The text is out of range; or, with an empty complaint, it is so no longer.
    void complained(const alea::app::LiveText& complaint);
    /// Enter was pressed on a number that the box did not refuse.
    void entered();
    /// Enter was pressed on several numbers, such as dice. The box has refused them.
    void listEntered(const QString& text);

protected:
    [[nodiscard]] StepEnabled stepEnabled() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<std::int64_t> typed() const;
    [[nodiscard]] bool holdsList() const;
    [[nodiscard]] bool isPastLimits(std::optional<std::int64_t> number) const;
    [[nodiscard]] QString textOf(std::int64_t number) const;
    void followTyping();
    void take(std::int64_t number);
    void showValue();
    void complainOfRange();

    qint64 min_ = 0;
    qint64 max_ = 99;
    qint64 value_ = 0;
    bool plusSign_ = false;
    bool ownerRefuses_ = false;
    /// Set while the user types: a refused 45 must not leave its 4 behind.
    std::optional<std::int64_t> beforeTyping_;
};

} // namespace alea::gui
