#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QLineEdit;

namespace alea::gui {

/// What may follow a roll: a trait's re-roll, a fate point, or the d6 of a critical spell.
class FollowUpSection : public CheckSection {
    Q_OBJECT

public:
    explicit FollowUpSection(QWidget* parent = nullptr);

    /// New faces may have been typed into the field of the first dice, which keeps the focus.
    void alsoReadFrom(QLineEdit* field) { firstField_ = field; }
    [[nodiscard]] QLineEdit* field() const;
    /// The dice that the chosen re-roll is about.
    [[nodiscard]] std::vector<std::size_t> chosenDice() const;

signals:
    void choiceChanged();
    /// `field` holds what was refused, if anything was.
    void stepTaken(const alea::Result<void>& step, QLineEdit* field);

private:
    void connectControls() override;
    void refresh() override;
    void listChoices(const app::CheckRoll* rolled);
    void advance();

    Form<class Ui_FollowUpSection> ui_;
    QLineEdit* firstField_ = nullptr;
};

} // namespace alea::gui
