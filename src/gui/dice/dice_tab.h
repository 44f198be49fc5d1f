#pragma once

#include "gui/common/tab.h"

namespace alea::gui {

class DiceTab : public Tab {
    Q_OBJECT

public:
    explicit DiceTab(app::Context& context, QWidget* parent = nullptr);
};

} // namespace alea::gui
