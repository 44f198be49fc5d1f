#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QLineEdit;

namespace alea::gui {

/// The field for the dice, above their verdict. After each step the focus is back in a field for
/// dice, so that the next ones typed never land on a button.
class RollSection : public CheckSection {
    Q_OBJECT

public:
    explicit RollSection(QWidget* parent = nullptr);

    void focusDice();
    void judge(const QString& faces);

signals:
    /// There is a new verdict or a refusal to be seen.
    void stepTaken();

protected:
    /// Space in the empty dice field rolls.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls() override;
    void refresh() override;
    [[nodiscard]] std::array<QLineEdit*, 3> fields() const;
    void roll();
    /// After a step: shows a refusal at `field`, or moves on to what is to be typed next.
    void conclude(const Result<void>& step, QLineEdit* field);
    void showButtons();

    Form<class Ui_RollSection> ui_;
};

} // namespace alea::gui
