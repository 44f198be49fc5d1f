#include "gui/roulette/wheel_view.h"

#include "app/common/text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/when_changed.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QToolTip>

#include <cmath>

namespace alea::gui {
namespace {

/// A click this soon after the start is the second half of a double click.
constexpr int kDoubleClickMilliseconds = 400;
constexpr double kFlourishSeconds = 1.6;
constexpr double kRevealSeconds = 1.4;
/// The pointer springs back by a factor of e in this time.
constexpr double kSpringSeconds = 0.06;

double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

WheelView::WheelView(QWidget* parent) : QWidget(parent), face_{*roulette::Wheel::make({1, 1}), {}} {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    whenLooksChange(this, [this] { picture_.reset(); });
    whenLanguageChanges(this, [this] { describe(); });
}

void WheelView::setFace(WheelFace face) {
    if (face != face_) {
        const bool reveals = face_.isVeiled && !face.isVeiled && face.names.isEmpty() &&
                             face.wheel.size() == face_.wheel.size() && spinSeconds_ > 0;
        face_ = std::move(face);
        if (picture_) {
            picture_->setFace(face_);
        }
        pose_.reveal = reveals ? 0 : 1;
        pose_.veiledAngle = pose_.angle;
        pose_.hasMoved = false;
        pose_.marks.clear();
        // The rays have moved, and the pointer must not stand on an edge.
        pose_.angle = app::restingAngle(face_.wheel.rays(), rayUnderPointer(), 0.5);
        rest(std::nullopt);
    }
}

void WheelView::setMarks(std::vector<WheelMark> marks) {
    pose_.marks = std::move(marks);
    update();
}

void WheelView::setStage(Banner banner, const QColor& keyColour) {
    pose_.banner = std::move(banner);
    pose_.keyColour = keyColour;
    update();
}

void WheelView::push() {
    if (!isSpinning()) {
        emit spinRequested(std::nullopt);
    } else if (sinceSpin_.hasExpired(kDoubleClickMilliseconds)) {
        land();
    }
}

void WheelView::spinTo(int ray, std::optional<double> flick) {
    const double spot = spots_.between(0, 100) / 100.0;
    path_.emplace(pose_.angle, app::restingAngle(face_.wheel.rays(), ray, spot), spinSeconds_,
                  flick);
    drag_.reset();
    pose_.winningRay.reset();
    pose_.moving = pose_.hasMoved = true;
    pose_.reveal = 1;
    sinceSpin_.start();
    spinSeconds_ > 0 ? animate() : land();
}

void WheelView::rest(std::optional<int> winningRay) {
    if (const auto path = std::exchange(path_, std::nullopt)) {
        pose_.angle = path->rest();
    }
    drag_.reset();
    if (winningRay && rayUnderPointer() != winningRay) {
        pose_.angle = app::restingAngle(face_.wheel.rays(), *winningRay, 0.5);
    }
    pose_.moving = false;
    pose_.deflection = 0;
    pose_.winningRay = winningRay;
    describe();
    update();
}

int WheelView::rayUnderPointer() const {
    return app::rayAt(face_.wheel.rays(), pose_.angle);
}

std::optional<int> WheelView::numberAt(QPointF position) const {
    if (!takesBids_ || !picture_) {
        return std::nullopt;
    }
    const WheelLayout& layout = picture_->layout();
    const auto label = std::ranges::find_if(layout.labels, [&](const WheelLabel& one) {
        const QPointF chip = layout.chipCentre(one, pose_.angle + layout.middleOf(one.entry));
        return QLineF(chip, fromCentre(position)).length() <= one.breadth * 0.55;
    });
    return label == layout.labels.end() ? std::nullopt : std::optional(label->entry);
}

QSize WheelView::minimumSizeHint() const {
    return QSize(14, 14) * fontMetrics().height();
}

bool WheelView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
        picture_.reset();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut: {
        // The ring is for those who came by keyboard.
        const auto* focus = static_cast<QFocusEvent*>(event);
        pose_.focused = focus->gotFocus() && (focus->reason() == Qt::TabFocusReason ||
                                              focus->reason() == Qt::BacktabFocusReason);
        break;
    }
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int ray =
            app::rayAt(face_.wheel.rays(), pose_.angle, bearingOf(fromCentre(help->pos())));
        const bool shown = isOnWheel(help->pos()) && !pose_.moving;
        QToolTip::showText(help->globalPos(),
                           shown ? plainTip(entryText(face_.wheel.entryAt(ray))) : QString(), this);
        return true;
    }
    default:
        break;
    }
    return QWidget::event(event);
}

void WheelView::paintEvent(QPaintEvent* /*event*/) {
    if (!picture_ || picture_->pixelRatio() != devicePixelRatio()) {
        picture_.emplace(face_, square().width(), devicePixelRatio(), font());
    }
    QPainter painter(this);
    painter.translate(QRectF(square()).center());
    picture_->paint(painter, pose_);
    if (picture_->isSharpening() || pose_.reveal < 1) {
        animate();
    }
}

void WheelView::timerEvent(QTimerEvent* /*event*/) {
    const double step = secondsOf(sinceFrame_);
    sinceFrame_.start();
    pose_.flourish = std::min(pose_.flourish + step / kFlourishSeconds, 1.0);
    // A window that is busy opening the table must not skip the reveal.
    pose_.reveal = std::min(pose_.reveal + std::min(step, 0.05) / kRevealSeconds, 1.0);
    pose_.deflection *= std::abs(pose_.deflection) < 0.02 ? 0 : std::exp(-step / kSpringSeconds);
    if (path_ && secondsOf(sinceSpin_) >= path_->seconds()) {
        land();
    } else if (path_) {
        turnTo(path_->angleAt(secondsOf(sinceSpin_)));
    } else if (pose_.flourish == 1 && pose_.reveal == 1 && pose_.deflection == 0) {
        frames_.stop();
    }
    update(square());
}

void WheelView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !isOnWheel(event->position())) {
        return;
    }
    if (isSpinning()) {
        push();
    } else if (event->type() != QEvent::MouseButtonDblClick) {
        // The second half of a double click starts nothing, even if the first has landed already.
        drag_.emplace(fromCentre(event->position()), event->timestamp());
    }
}

void WheelView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        const double step = drag_->moveTo(fromCentre(event->position()), event->timestamp());
        if (drag_->hasMoved()) {
            pose_.moving = pose_.hasMoved = true;
            pose_.reveal = 1;
            turnTo(pose_.angle + step);
            animate();
        }
    }
    const Qt::CursorShape free =
        isOnWheel(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    setCursor(drag_ && drag_->hasMoved() ? Qt::ClosedHandCursor : free);
}

void WheelView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    // Every drag ends in a spin, so the wheel never rests where a hand put it.
    if (const auto drag = std::exchange(drag_, std::nullopt)) {
        setCursor(Qt::PointingHandCursor);
        if (drag->hasMoved()) {
            emit spinRequested(drag->speed(event->timestamp()));
        } else if (const auto number = numberAt(event->position())) {
            emit picked(*number);
        } else {
            emit spinRequested(std::nullopt);
        }
    }
}

QRect WheelView::square() const {
    const int side = std::max(std::min(width(), height()) / 2 * 2, 2);
    return {(width() - side) / 2, (height() - side) / 2, side, side};
}

QPointF WheelView::fromCentre(QPointF position) const {
    return position - QRectF(square()).center();
}

bool WheelView::isOnWheel(QPointF position) const {
    return QLineF({}, fromCentre(position)).length() <= square().width() / 2.0;
}

QString WheelView::entryText(int entry) const {
    if (face_.isVeiled) {
        return tr("%1: its chance is hidden").arg(entry);
    }
    const Probability chance = face_.wheel.chance(entry);
    return QString("%1: %2 (%3)")
        .arg(face_.label(entry), app::percentText(chance), app::fractionText(chance));
}

void WheelView::turnTo(double angle) {
    constexpr int kMostTicks = 120;
    // The pointer ticks over each ray, or over each entry where the rays are too fine for that.
    const auto tick = [this] {
        const int ray = rayUnderPointer();
        return face_.wheel.rays() <= kMostTicks ? ray : face_.wheel.entryAt(ray);
    };
    const int before = tick();
    const double step = angle - std::exchange(pose_.angle, angle);
    if (tick() != before && spinSeconds_ > 0 && std::abs(pose_.deflection) < 0.5) {
        pose_.deflection = std::copysign(1, step);
    }
}

void WheelView::land() {
    pose_.angle = path_->rest();
    rest(rayUnderPointer());
    if (spinSeconds_ > 0) {
        pose_.flourish = 0;
        animate();
    }
    emit landed();
}

void WheelView::animate() {
    if (!frames_.isActive()) {
        const double hertz = std::clamp(screen()->refreshRate(), 60.0, 120.0);
        frames_.start(static_cast<int>(1000 / hertz), Qt::PreciseTimer, this);
        sinceFrame_.start();
    }
}

void WheelView::describe() {
    constexpr int kMostDescribed = 20;
    QStringList lines{
        tr("The pointer is on %1.").arg(face_.label(face_.wheel.entryAt(rayUnderPointer())))};
    if (face_.wheel.size() > kMostDescribed) {
        const QString text = face_.isVeiled
                                 ? tr("The chances of all %1 numbers are hidden.")
                                 : tr("The table lists all %1 entries with their chances.");
        lines.append(text.arg(face_.wheel.size()));
    } else {
        for (int entry = 0; entry < face_.wheel.size(); ++entry) {
            lines.append(entryText(entry));
        }
    }
    setAccessibleDescription(lines.join('\n'));
}

} // namespace alea::gui
