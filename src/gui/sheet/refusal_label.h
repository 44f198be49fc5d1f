#pragma once

#include "app/common/text.h"

#include <QLabel>

namespace alea::gui {

class NumberBox;

/// Says why an input was refused, and takes no room otherwise.
class RefusalLabel : public QLabel {
    Q_OBJECT

public:
    explicit RefusalLabel(QWidget* parent = nullptr);

    void tell(const app::LiveText& problem);
    void dismiss() { tell({}); }
    void watch(const NumberBox* box);

private:
    app::LiveText problem_;
};

} // namespace alea::gui
