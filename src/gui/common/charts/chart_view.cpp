#include "gui/common/charts/chart_view.h"

#include "app/common/text.h"
#include "gui/common/charts/chart_plot.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStackedWidget>
#include <QTableView>
#include <QToolButton>

namespace alea::gui {

ChartView::ChartView(QWidget* parent)
    : QFrame(parent), title_(new QLabel), tools_(new QWidget), resetZoom_(new QToolButton),
      tableButton_(new QToolButton), pages_(new QStackedWidget), plot_(new ChartPlot(this)) {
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
    column->addWidget(pages_, 1);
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
    tableButton_->setVisible(!hasHeader_ && !chart_.table.headers.isEmpty());
    plot_->setContent(chart_);
    if (table_ != nullptr) {
        fillTable();
    }
}

void ChartView::setHeader(QWidget* header) {
    static_cast<QBoxLayout*>(layout()->itemAt(0)->layout())->insertWidget(0, header, 1);
    title_->hide();
    hasHeader_ = true;
}

void ChartView::addFooter(QWidget* footer) {
    layout()->addWidget(footer);
}

void ChartView::setFolded(bool folded) {
    pages_->setVisible(!folded);
    setSizePolicy(QSizePolicy::Expanding, folded ? QSizePolicy::Fixed : QSizePolicy::Expanding);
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
        fillTable();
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

QWidget* ChartView::canvas() const {
    return plot_->viewport();
}

QPoint ChartView::toPixel(QPointF value) const {
    return plot_->toPixel(value).toPoint();
}

QSize ChartView::sizeHint() const {
    return pages_->isHidden() ? layout()->minimumSize() : QSize(22, 12) * fontMetrics().height();
}

QSize ChartView::minimumSizeHint() const {
    return hasHeader_ ? layout()->minimumSize() : QSize(10, 7) * fontMetrics().height();
}

void ChartView::retranslate() {
    resetZoom_->setText(tr("Reset zoom"));
    tableButton_->setText(tr("Table"));
    tableButton_->setToolTip(tr("Show this chart's numbers as a table"));
    namePlot();
    plot_->setAccessibleDescription(tr("A chart. Its table gives the same data as numbers."));
}

void ChartView::fillTable() {
    table_->setAccessibleName(plot_->accessibleName());
    tableModel_.setTable(chart_.table);
    // Columns scroll before their figures are cut.
    int widest =
        fontMetrics().horizontalAdvance(app::percentText(Percent{9999, Percent::Bound::Above})) +
        kGap;
    for (int column = 0; chart_.table.rows > 0 && column < chart_.table.headers.size(); ++column) {
        const QString cell = chart_.table.cell(chart_.table.rows / 2, column);
        widest = std::max(widest, fontMetrics().horizontalAdvance(cell) + kGap);
    }
    table_->horizontalHeader()->setMinimumSectionSize(std::min(widest, 8 * fontMetrics().height()));
    table_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
}

void ChartView::namePlot() {
    const QString name = chart_.title.isEmpty() ? accessibleName() : chart_.title;
    plot_->setAccessibleName(name.isEmpty() ? tr("Chart") : name);
}

} // namespace alea::gui
