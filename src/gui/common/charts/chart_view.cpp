#include "gui/common/charts/chart_view.h"

#include "gui/common/charts/chart_plot.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStackedLayout>
#include <QTableView>
#include <QToolButton>

namespace alea::gui {

ChartView::ChartView(QWidget* parent)
    : QFrame(parent), title_(new QLabel), tools_(new QWidget), resetZoom_(new QToolButton),
      tableButton_(new QToolButton), pages_(new QStackedLayout), plot_(new ChartPlot(this)) {
    setFrameShape(QFrame::StyledPanel);
    setRole(this, Role::Card);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    title_->setWordWrap(true);
    tableButton_->setObjectName("tableButton");
    tableButton_->setCheckable(true);
    auto* toolRow = new QHBoxLayout(tools_);
    toolRow->setContentsMargins({});
    toolRow->setSpacing(kGap / 2);
    for (QToolButton* button : {resetZoom_, tableButton_}) {
        button->setAutoRaise(true);
        toolRow->addWidget(button);
        button->hide();
    }

    auto* titleRow = new QHBoxLayout;
    titleRow->addWidget(title_, 1);
    titleRow->addWidget(tools_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kGap, kGap / 2, kGap, kGap / 2);
    column->setSpacing(2);
    column->addLayout(titleRow);
    column->addLayout(pages_, 1);
    pages_->addWidget(plot_);

    connect(plot_, &ChartPlot::clicked, this, &ChartView::clicked);
    connect(plot_, &ChartPlot::zoomChanged, this,
            [this] { resetZoom_->setVisible(plot_->isZoomed()); });
    connect(resetZoom_, &QToolButton::clicked, plot_, &ChartPlot::resetZoom);
    connect(tableButton_, &QToolButton::toggled, this, &ChartView::showTable);
    followLanguage(this, &ChartView::retranslate);
}

void ChartView::setChart(Chart chart) {
    chart_ = std::move(chart);
    title_->setText(chart_.title);
    namePlot();
    tableButton_->setVisible(!chart_.table.headers.isEmpty());
    plot_->setContent(chart_);
    if (table_ != nullptr) {
        tableModel_.setTable(chart_.table);
        table_->setAccessibleName(plot_->accessibleName());
    }
}

void ChartView::addTool(QWidget* tool) {
    auto* row = static_cast<QHBoxLayout*>(tools_->layout());
    row->insertWidget(row->count() - 1, tool);
}

void ChartView::showTable(bool shown) {
    if (shown && table_ == nullptr) {
        table_ = new QTableView;
        styleTable(table_);
        table_->setFrameShape(QFrame::NoFrame);
        table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->setAccessibleName(plot_->accessibleName());
        tableModel_.setTable(chart_.table);
        table_->setModel(&tableModel_);
        pages_->addWidget(table_);
        setTabOrder(tableButton_, table_);
    }
    pages_->setCurrentIndex(shown ? 1 : 0);
    tableButton_->setChecked(shown);
}

bool ChartView::showsTable() const {
    return pages_->currentWidget() != plot_;
}

QImage ChartView::toImage() {
    constexpr int kSharpness = 2;
    const bool table = showsTable();
    showTable(false);
    tools_->hide();
    // A chart that the window squeezes is exported at a size that can be read.
    const QSize onScreen = size();
    resize(onScreen.expandedTo(QSize(32, 22) * fontMetrics().height()));
    layout()->activate();
    QImage image(size() * kSharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(kSharpness);
    image.fill(colours().surface);
    render(&image, {}, {}, QWidget::DrawChildren);
    resize(onScreen);
    tools_->show();
    showTable(table);
    return image;
}

QWidget* ChartView::canvas() const {
    return plot_->viewport();
}

QPoint ChartView::toPixel(QPointF value) const {
    return plot_->toPixel(value).toPoint();
}

QSize ChartView::sizeHint() const {
    return QSize(22, 12) * fontMetrics().height();
}

QSize ChartView::minimumSizeHint() const {
    return QSize(10, 7) * fontMetrics().height();
}

void ChartView::retranslate() {
    resetZoom_->setText(tr("Reset zoom"));
    tableButton_->setText(tr("Table"));
    tableButton_->setToolTip(tr("Show this chart's numbers as a table"));
    namePlot();
    plot_->setAccessibleDescription(
        tr("A chart. The Table button gives the same data as numbers."));
}

void ChartView::namePlot() {
    const QString name = chart_.title.isEmpty() ? accessibleName() : chart_.title;
    plot_->setAccessibleName(name.isEmpty() ? tr("Chart") : name);
}

} // namespace alea::gui
