#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QComboBox;

namespace alea::gui {

class Fold;

/// What is checked, the modifier, and how the values that the dice meet came about.
class SubjectSection : public CheckSection {
    Q_OBJECT

public:
    explicit SubjectSection(QWidget* parent = nullptr);

    [[nodiscard]] Fold& optionsFold() const;
    /// Focuses the first thing to enter before the dice. False if there is none.
    bool focusFirstInput();

signals:
    /// The player pressed Enter in the last field.
    void finished();

private:
    void connectControls() override;
    void refresh() override;
    void showTitle();
    void showPicks();

    Form<class Ui_SubjectSection> ui_;
    std::array<NumberBox*, 3> freeAttributes_;
    std::array<QComboBox*, 3> picks_;
};

} // namespace alea::gui
