#include "gui/sheet/header/derived_strip.h"

#include "app/sheet/profile_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace alea::gui {

QSize DerivedStrip::sizeHint() const {
    int width = 0;
    for (const Part& part : parts_) {
        width += fontMetrics().horizontalAdvance(part.text);
    }
    return {width, fontMetrics().height()};
}

bool DerivedStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return HeroStrip::event(event);
    }
    const auto& help = static_cast<const QHelpEvent&>(*event);
    for (std::size_t part = 0; const QRect& place : places()) {
        if (place.contains(help.pos())) {
            QToolTip::showText(help.globalPos(),
                               plainTip(app::derivedTip(hero(), parts_[part].which)), this, place);
        }
        ++part;
    }
    return true;
}

void DerivedStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colours().mutedText);
    for (std::size_t part = 0; const QRect& place : places()) {
        painter.drawText(place, Qt::AlignVCenter, parts_[part++].text);
    }
}

void DerivedStrip::refresh() {
    parts_.clear();
    QString whole;
    for (const hero::Derived which : app::glanceValuesOf(hero())) {
        parts_.push_back({which, (parts_.empty() ? "" : " · ") + app::glanceText(hero(), which)});
        whole += parts_.back().text;
    }
    setAccessibleDescription(whole);
    updateGeometry();
    update();
}

std::vector<QRect> DerivedStrip::places() const {
    std::vector<QRect> places;
    for (int left = 0; const Part& part : parts_) {
        const int needed = fontMetrics().horizontalAdvance(part.text);
        if (left + needed > width()) {
            break;
        }
        places.emplace_back(left, 0, needed + 1, height());
        left += needed;
    }
    return places;
}

} // namespace alea::gui
