#include "gui/roulette/bid_grid.h"

#include "app/roulette/game_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"
#include "gui/roulette/bid_mark.h"
#include "gui/roulette/wheel_layout.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace alea::gui {
namespace {

constexpr int kSecondDigitMilliseconds = 900;

/// The number, and below it the coach's points if there are any.
void drawNumberAndPoints(QPainter& painter, const QRectF& box, int number, const QString& points) {
    const double line = painter.fontMetrics().height();
    const QFont plain = painter.font();
    const QString text = QString::number(number);
    if (points.isEmpty()) {
        painter.setFont(boldAt(plain, std::clamp(box.height() * 0.42, line * 0.75, line * 1.7)));
        painter.drawText(box, Qt::AlignCenter, text);
        return;
    }
    const double height = std::min(box.height() - 2, 2 * line);
    const double top = box.center().y() - height / 2;
    painter.setFont(boldAt(plain, height * 0.47));
    painter.drawText(QRectF(box.left(), top, box.width(), height * 0.54),
                     Qt::AlignCenter | Qt::TextDontClip, text);
    QFont small = boldAt(plain, std::min(height * 0.42, line * 0.7));
    small.setBold(false);
    painter.setFont(small);
    painter.drawText(QRectF(box.left(), top + height * 0.54, box.width(), height * 0.46),
                     Qt::AlignCenter | Qt::TextDontClip, points);
}

} // namespace

BidGrid::BidGrid(QWidget* parent) : QTableView(parent) {
    setModel(&bids_);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (const auto number = bids_.numberAt(index)) {
            emit picked(*number);
        }
    });
}

void BidGrid::setGame(const app::GameController& controller) {
    bids_.show(controller);
    pointAt({});
    updateGeometry();
}

void BidGrid::keyboardSearch(const QString& typed) {
    if (typed.size() != 1 || !typed.front().isDigit()) {
        return;
    }
    const bool continues = digits_.size() == 1 &&
                           !sinceDigit_.hasExpired(kSecondDigitMilliseconds) &&
                           bids_.indexOf((digits_ + typed).toInt()).isValid();
    digits_ = continues ? digits_ + typed : typed;
    sinceDigit_.start();
    if (const QModelIndex index = bids_.indexOf(digits_.toInt()); index.isValid()) {
        setCurrentIndex(index);
    }
}

QSize BidGrid::sizeHint() const {
    const int rows = bids_.rowCount();
    const int line = fontMetrics().height();
    return {20 * line, std::max(std::min(3 * rows, 10 + rows) * line,
                                std::min(rows, 5) * parentWidget()->height() / 14)};
}

QSize BidGrid::minimumSizeHint() const {
    const int line = fontMetrics().height();
    return {16 * line, (bids_.rowCount() * 5 + 4) * line / 4};
}

bool BidGrid::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
        pointAt(indexAt(static_cast<QMouseEvent*>(event)->pos()));
        break;
    case QEvent::Leave:
        pointAt({});
        break;
    case QEvent::ToolTip:
        return true; // The coach's tip is up already.
    default:
        break;
    }
    return QTableView::viewportEvent(event);
}

void BidGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    for (int number = 0; bids_.indexOf(number).isValid(); ++number) {
        painter.setFont(font());
        paintNumber(painter, number);
    }
}

void BidGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key != Qt::Key_Space && key != Qt::Key_Return && key != Qt::Key_Enter) {
        const QModelIndex before = currentIndex();
        QTableView::keyPressEvent(event);
        if (currentIndex() != before) {
            pointAt(currentIndex());
        }
        return;
    }
    digits_.clear();
    const auto number = bids_.numberAt(currentIndex());
    const bool isOwn = number && bids_.bidderOn(*number) == roulette::Bidder::Human;
    if (number && (!isOwn || bids_.showsPastBids()) && !event->isAutoRepeat()) {
        emit picked(*number);
    } else {
        // The bid is made, so the key goes on to spin the wheel.
        event->ignore();
    }
}

void BidGrid::pointAt(const QModelIndex& index) {
    const auto number = bids_.numberAt(index);
    if (std::exchange(pointed_, number) == number) {
        return;
    }
    const QString advice = index.data(Qt::AccessibleDescriptionRole).toString();
    // Above the grid, where it hides neither the other bids nor the ring.
    const int above =
        (static_cast<int>(advice.count('\n')) + 1) * fontMetrics().lineSpacing() + 3 * kGap;
    QToolTip::showText(mapToGlobal(QPoint(0, -above)), plainTip(advice), this);
    viewport()->update();
    emit pointedAt(number);
}

void BidGrid::paintNumber(QPainter& painter, int number) const {
    const Colours& theme = colours();
    const QModelIndex index = bids_.indexOf(number);
    const double gap = rowHeight(0) > 2 * fontMetrics().height() ? 2 : 1;
    const QRectF box = QRectF(visualRect(index)).adjusted(gap, gap, -gap, -gap);
    const auto bidder = bids_.bidderOn(number);
    const double merit = bids_.meritOf(number);

    QColor fill = mix(theme.surface, merit < 0 ? theme.bad : theme.good, std::abs(merit) * 0.42);
    if (bidder) {
        fill = bidderColour(*bidder);
    } else if (number == pointed_) {
        fill = mix(fill, theme.accent, 0.16);
    }
    if (hasFocus() && index == currentIndex()) {
        drawPanel(painter, box, fill, theme.accent, 2);
    } else if (bids_.isBest(number)) {
        drawPanel(painter, box, fill, theme.good, 2);
    } else {
        drawPanel(painter, box, fill, bidder ? fill : theme.border);
    }

    painter.setPen(bidder ? theme.surface : theme.text);
    if (bidder) {
        const bool stacked = box.height() > 2 * fontMetrics().height();
        const double radius =
            stacked ? box.height() * 0.21 : std::min(box.height() * 0.42, box.width() * 0.2);
        const QRectF rest =
            stacked ? box.adjusted(0, 0, 0, -2 * radius) : box.adjusted(0, 0, -2 * radius, 0);
        drawBidMark(painter,
                    stacked ? QPointF(box.center().x(), box.bottom() - radius - 3)
                            : QPointF(box.right() - radius - 2, box.center().y()),
                    radius, *bidder);
        drawNumberAndPoints(painter, rest, number, {});
        return;
    }
    const roulette::Prospect* prospect = bids_.prospectOf(number);
    drawNumberAndPoints(
        painter, box, number,
        prospect == nullptr ? QString() : app::GameText::points(prospect->odds.expectedPoints, 1));
}

} // namespace alea::gui
