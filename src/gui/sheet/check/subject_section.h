#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QComboBox;

namespace alea::gui {

class Fold;

/// What is checked and how, the modifier, and how the values that the dice meet came about.
class SubjectSection : public CheckSection {
    Q_OBJECT

public:
    explicit SubjectSection(QWidget* parent = nullptr);

    [[nodiscard]] Fold& optionsFold() const;
    /// Each of these is false if there is no such field to focus.
    bool focusFirstInput();
    bool focusOpenAttribute();
    bool focusModifier();

signals:
    /// The player pressed Enter in the last field.
    void finished();

private:
    void connectControls() override;
    void refresh() override;
    void showTitle();
    void showPicks();
    void showModifier();

    Form<class Ui_SubjectSection> ui_;
    std::array<NumberBox*, 3> freeAttributes_;
    std::array<QComboBox*, 3> picks_;
};

} // namespace alea::gui
