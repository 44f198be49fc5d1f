#pragma once

#include "app/common/text.h"
#include "engine/text/numbers.h"

#include <QSpinBox>

namespace alea::gui {

/// A spin box that says why it refuses a number, where QSpinBox would swallow the key.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(QWidget* parent = nullptr);

    /// Writes "+3" for 3.
    void showPlusSign() { plusSign_ = true; }
    // Neither of these emits valueChanged(), or disturbs what is being typed.
    void setLimits(Range range);
    void display(int number);

    /// Takes the focus, so that the next digit replaces the number.
    void startTyping();

signals:
    /// The text is out of range; or, with an empty complaint, it is so no longer.
    void complained(const alea::app::LiveText& complaint);
    /// Enter was pressed on a good number.
    void entered();

protected:
    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] QString textFromValue(int number) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void judgeText(const QString& text);
    void finishTyping();
    void complainOfRange();

    bool plusSign_ = false;
    bool outOfRange_ = false;
    /// The value from before the typing began: "45" must not leave its 4 behind.
    std::optional<int> beforeTyping_;
};

} // namespace alea::gui
