#pragma once

#include "gui/common/tab.h"

namespace alea::gui {

class RouletteTab : public Tab {
    Q_OBJECT

public:
    explicit RouletteTab(app::Context& context, QWidget* parent = nullptr);
};

} // namespace alea::gui
