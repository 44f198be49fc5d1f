#include "gui/common/tab.h"

#include <QLayout>

namespace alea::gui {

int Tab::heightForWidth(int width) const {
    return layout()->totalMinimumHeightForWidth(width);
}

} // namespace alea::gui
