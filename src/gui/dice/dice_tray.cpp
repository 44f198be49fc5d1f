#include "gui/dice/dice_tray.h"

#include "app/common/text.h"
#include "app/dice/odds/worked_sum.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/die_face.h"

#include <QPainter>

#include <cmath>

namespace alea::gui {
namespace {

using Fate = dice::FallenFace::Fate;

constexpr std::size_t kMostFacesDescribed = 100;
constexpr int kTumbleMilliseconds = 400;
/// From one die to the next, in sides of a die.
constexpr double kDiePitch = 1.2;

/// What stands at a die's corner, so that colour carries no meaning alone.
QString markOf(const dice::FallenFace& face) {
    // In the order of Fate.
    const QStringList fates{"", "✓", "✗", "", "↻"};
    return (face.exploded ? "!" : "") +
           (face.boundTo ? "→" + app::countText(*face.boundTo) : QString()) +
           fates.at(static_cast<int>(face.fate));
}

} // namespace

DiceTray::DiceTray(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tumble_.setStartValue(1.0);
    tumble_.setEndValue(0.0);
    tumble_.setDuration(kTumbleMilliseconds);
    tumble_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&tumble_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void DiceTray::setRoll(const app::SolvedFormula& odds, const dice::Roll& roll,
                       const QString& remark) {
    faces_ = dice::fallenFaces(odds.outline, roll);
    sum_ = app::workedSum(odds, roll);
    QStringList dice;
    std::ranges::transform(std::span(faces_).first(std::min(faces_.size(), kMostFacesDescribed)),
                           std::back_inserter(dice), inWords);
    setAccessibleName(sum_);
    setAccessibleDescription(dice.join(", "));
    setToolTip(plainTip(QStringList{accessibleDescription(), sum_, remark}.join('\n').trimmed()));
    update();
}

void DiceTray::clear() {
    faces_.clear();
    sum_.clear();
    setAccessibleName({});
    setAccessibleDescription({});
    setToolTip({});
    update();
}

void DiceTray::tumble() {
    tumble_.stop();
    tumble_.start();
}

QSize DiceTray::sizeHint() const {
    return {0, fontMetrics().height() * 9 / 2};
}

void DiceTray::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double line = fontMetrics().height();
    const QRectF floor(0, 2, width(), height() - 1.6 * line - 2);
    const auto count = static_cast<double>(faces_.size());
    // One row while the dice stay large, and then two.
    const bool hasTwoRows = count * kDiePitch * floor.height() / 2 > floor.width();
    const double pitch = hasTwoRows
                             ? floor.height() / 2
                             : std::min(floor.height(), floor.width() / std::max(count, 1.0));
    const auto across = std::max(static_cast<std::size_t>(floor.width() / pitch + 1e-6), 2UZ);
    const bool fits = faces_.size() <= 2 * across;
    const std::size_t shown = fits ? faces_.size() : std::min(2 * across - 2, faces_.size());
    const std::size_t columns = !fits ? across : hasTwoRows ? (shown + 1) / 2 : shown;
    const QPointF corner =
        floor.center() - pitch / 2 * QPointF(static_cast<double>(columns), hasTwoRows ? 2 : 1);
    const auto cellOf = [&](std::size_t place) {
        const QPoint cell(static_cast<int>(place % columns), static_cast<int>(place / columns));
        return QRectF(corner + pitch * QPointF(cell), QSizeF(pitch, pitch));
    };
    const double inset = (pitch - pitch / kDiePitch) / 2;
    for (std::size_t place = 0; place < shown; ++place) {
        paintFace(painter, cellOf(place).adjusted(inset, inset, -inset, -inset), place);
    }
    if (!fits) {
        painter.setPen(colours().mutedText);
        painter.drawText(cellOf(shown).adjusted(0, 0, pitch, 0), Qt::AlignCenter | Qt::TextDontClip,
                         '+' + app::countText(std::ssize(faces_) - static_cast<qsizetype>(shown)));
    }
    paintSum(painter);
}

void DiceTray::paintSum(QPainter& painter) const {
    QFont bold = font();
    bold.setBold(true);
    for (const double scale : {1.25, 1.1, 1.0, 0.9, 0.8}) {
        bold.setPointSizeF(scale * font().pointSizeF());
        if (QFontMetrics(bold).horizontalAdvance(sum_) < width()) {
            break;
        }
    }
    painter.setFont(bold);
    painter.setPen(colours().text);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(sum_, Qt::ElideMiddle, width()));
}

void DiceTray::paintFace(QPainter& painter, const QRectF& box, std::size_t place) const {
    const dice::FallenFace& face = faces_[place];
    const QColor ink = face.fate == Fate::Success   ? colours().good
                       : face.fate == Fate::Failure ? colours().bad
                                                    : colours().text;
    const double unrest = isTumbling() ? tumble_.currentValue().toDouble() : 0;
    painter.save();
    painter.translate(box.center());
    painter.rotate(unrest * (place % 2 == 0 ? 300 : -220));
    painter.scale(1 - unrest / 2, 1 - unrest / 2);
    drawDie(painter, box.translated(-box.center()), face.shape, face.value, ink,
            face.fate != Fate::Dropped && face.fate != Fate::Rerolled);
    painter.restore();
    if (const QString mark = markOf(face); !mark.isEmpty() && !isTumbling()) {
        QFont small = font();
        small.setBold(true);
        small.setPixelSize(qRound(std::max(0.32 * box.height(), 0.6 * fontMetrics().height())));
        painter.setFont(small);
        QRectF badge(0, 0, painter.fontMetrics().horizontalAdvance(mark) + 2, small.pixelSize());
        badge.moveTopRight(box.topRight() + QPointF(box.width(), -box.height()) / 10);
        painter.fillRect(badge, colours().surface);
        painter.setPen(ink == colours().text ? colours().accent : ink);
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, mark);
    }
}

QString DiceTray::inWords(const dice::FallenFace& face) {
    //: Said of a die, as are the next four.
    const QStringList fates{QString(), tr("a success"), tr("a failure"), tr("dropped"),
                            tr("re-rolled")};
    QStringList remarks{face.exploded ? tr("exploded") : QString(),
                        fates.at(static_cast<int>(face.fate))};
    remarks.removeAll(QString());
    const QString value = app::countText(face.value);
    return remarks.isEmpty() ? value : QString("%1 (%2)").arg(value, remarks.join(", "));
}

} // namespace alea::gui
