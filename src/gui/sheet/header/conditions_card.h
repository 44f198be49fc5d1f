#pragma once

#include "app/sheet/hero_editor.h"
#include "engine/hero/hero_state.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

namespace alea::gui {

class NumberBox;
class SegmentedControl;

/// Edits the conditions of DSA 5, the encumbrance of 4.1, and temporary changes to attributes. It
/// is made each time it pops up.
class ConditionsCard : public QFrame {
    Q_OBJECT

public:
    ConditionsCard(app::HeroLibrary& library, app::HeroId id, QWidget* parent);

private:
    using Level = int hero::Conditions::*;

    [[nodiscard]] app::HeroEditor editor() const { return {library_, id_}; }
    SegmentedControl* addLevels(hero::Condition condition, const char* name);
    void addTemporaryChanges();
    void change(const std::function<void(hero::Conditions&)>& edit);
    void refresh();

    Form<class Ui_ConditionsCard> ui_;
    app::HeroLibrary& library_;
    app::HeroId id_;
    SegmentedControl* pain_ = nullptr;
    std::vector<std::pair<SegmentedControl*, Level>> levels_;
    std::vector<NumberBox*> changes_;
};

} // namespace alea::gui
