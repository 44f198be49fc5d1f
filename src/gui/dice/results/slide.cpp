#include "gui/dice/results/slide.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/results/result_card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QBuffer>
#include <QLabel>
#include <QPainter>
#include <QSvgGenerator>

namespace alea::gui {

Slide::Slide(const QString& title, const QString& formulas, const QList<Figure>& figures,
             QWidget* aside) {
    setWindowTitle(title);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2 * kGap, 2 * kGap, 2 * kGap, kGap);
    column->setSpacing(kGap / 2);
    for (const auto& [text, role] : {std::pair(title, Role::Heading), {formulas, Role::Muted}}) {
        auto* label = new QLabel(this);
        label->setWordWrap(true);
        label->setIndent(3 * kGap / 2);
        setRole(label, role);
        setTextOrHide(label, text);
        column->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    if (aside != nullptr) {
        const int line = fontMetrics().height();
        aside->setFixedWidth(std::clamp(aside->sizeHint().width(), 20 * line, 32 * line));
        aside->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        row->setContentsMargins(3 * kGap / 2, kGap, 0, 0);
        row->addWidget(aside);
        row->addSpacing(2 * kGap);
    }
    auto* cards = new QVBoxLayout;
    row->addLayout(cards, 1);
    for (const Figure& figure : figures) {
        auto* card = new ResultCard(this);
        card->setFrameShape(QFrame::NoFrame);
        card->showButtons(false);
        card->setFigure(figure);
        cards->addWidget(card, &figure == &figures.front() ? 4 : 3);
    }
    // In lines of text, so that a slide is the same at every text size.
    const int unit = fontMetrics().height() * 9 / 2;
    setFixedSize(16 * unit, 9 * unit);
    setAttribute(Qt::WA_DontShowOnScreen);
    show();
    // Qt Charts lays itself out by posted events, some of which post more.
    for (int round = 0; round < 3; ++round) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

QImage Slide::toImage() {
    QImage image(1920, 1080, QImage::Format_RGB32);
    image.fill(colours().surface);
    image.setDevicePixelRatio(static_cast<double>(image.width()) / width());
    render(&image);
    image.setDevicePixelRatio(1);
    return image;
}

QByteArray Slide::toSvg() {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(logicalDpiY());
    svg.setSize(size());
    svg.setViewBox(rect());
    // Qt writes both as they are.
    svg.setTitle(windowTitle().toHtmlEscaped());
    svg.setDescription("Alea");
    QPainter painter(&svg);
    render(&painter);
    painter.end();
    return buffer.data();
}

} // namespace alea::gui
