#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

/// The target's resistance and the cost of a spell or liturgy.
class CastingSection : public CheckSection {
    Q_OBJECT

public:
    explicit CastingSection(QWidget* parent = nullptr);

    /// Focuses the resistance, or else a cost that is not known. False if there is neither.
    bool focusFirstInput();
    /// False if the cost is known.
    bool askForCost();
    void finishTyping();

signals:
    /// The player pressed Enter in the last field.
    void finished();

private:
    void connectControls() override;
    void refresh() override;

    Form<class Ui_CastingSection> ui_;
};

} // namespace alea::gui
