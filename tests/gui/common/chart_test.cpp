#include "gui/common/charts/chart_geometry.h"
#include "gui/common/charts/chart_view.h"
#include "gui/common/look/theme.h"
#include "support/qt.h"

#include <QApplication>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QToolButton>

#include <gmock/gmock.h>

namespace alea::gui {
namespace {

using testing::ElementsAre;

Chart threeBars() {
    Chart chart;
    chart.title = "Three bars";
    chart.x.range = {0.5, 3.5};
    chart.series = {{.points = {{1, 0.25}, {2, 0.5}, {3, 0.25}}, .colour = Qt::red}};
    chart.table = {{"Value"}, 3, [](int row, int) { return QString::number(row + 1); }};
    return chart;
}

TEST(ChartGeometry, TicksAreRound) {
    EXPECT_THAT(roundTicks({0, 100}, 5, true), ElementsAre(0, 20, 40, 60, 80, 100));
    EXPECT_THAT(roundTicks({1.5, 4.5}, 30, true), ElementsAre(2, 3, 4));
    EXPECT_THAT(roundTicks({0, 1}, 2, false), ElementsAre(0, 0.5, 1));
    EXPECT_THAT(roundTicks({3, 3}, 5, true), ElementsAre());
}

TEST(ChartGeometry, ThinningKeepsASpikeAmongAMillionPoints) {
    ChartSeries series;
    for (int x = 0; x < 1'000'000; ++x) {
        series.points.append({static_cast<double>(x), x == 123'457 ? 9.0 : 1.0});
    }
    for (const auto& drawn :
         {barOutline(series, {0, 1e6}, 500, 0), thinnedLine(series.points, {0, 1e6}, 500)}) {
        EXPECT_LE(drawn.size(), 4 * 500);
        EXPECT_EQ(std::ranges::max(drawn, {}, &QPointF::y).y(), 9);
    }
}

TEST(ChartGeometry, FarApartBarsAreAtLeastAPixelWide) {
    const auto outline = barOutline({.points = {{1e9, 1}, {2e9, 1}}}, {0, 3e9}, 300, 0);
    ASSERT_EQ(outline.size(), 8);
    EXPECT_GE(outline[2].x() - outline[1].x(), 3e9 / 300);
}

TEST(ChartView, PaintsBarsWhereItsAxesSayTheyAre) {
    // With an axis of its own words, no values stand above the bars.
    Chart chart = threeBars();
    chart.y.label = [](double y) { return QString::number(y); };
    ChartView view;
    view.setChart(chart);
    test::show(view, {400, 300});
    const QImage image = view.canvas()->grab().toImage();
    EXPECT_EQ(image.pixelColor(view.toPixel({2, 0.48})), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(view.toPixel({1, 0.23})), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(view.toPixel({1, 0.27})), colours().surface);
}

/// What Qt Charts has written on the picture.
QStringList textsOn(const ChartView& view) {
    QApplication::processEvents();
    QStringList texts;
    for (QGraphicsItem* item : view.findChild<QGraphicsView*>()->items()) {
        if (const auto* text = qgraphicsitem_cast<QGraphicsTextItem*>(item);
            text && text->isVisible() && !text->toPlainText().isEmpty()) {
            texts.append(text->toPlainText());
        }
    }
    return texts;
}

TEST(ChartView, BarsCarryTheirValuesAndTheLegendItsNamesAsText) {
    Chart chart = threeBars();
    chart.series = {{.points = {{1, 1 / 32.0}, {3, 2 / 3.0}}, .colour = Qt::red, .name = "<b>Axe"}};
    ChartView view;
    view.setChart(chart);
    test::show(view, {400, 300});
    EXPECT_THAT(textsOn(view), testing::UnorderedElementsAre("3.13", "66.67", "<b>Axe"));

    chart.series[0].points[1].setY(0.99999);
    view.setChart(chart);
    EXPECT_THAT(textsOn(view), ElementsAre("<b>Axe"));
}

TEST(ChartView, BarsOfTwoColoursAndUnevenPlacesStandWhereTheyBelongHoweverManyThereAre) {
    for (const double far : {8, 108}) {
        Chart chart;
        chart.x.range = {0.5, far + 0.5};
        chart.series = {{.points = {{1, 0.2}, {3, 0.5}, {far, 0.3}}, .colour = Qt::red},
                        {.points = {{3, 0.5}}, .colour = Qt::blue}};
        ChartView view;
        view.setChart(chart);
        test::show(view, {780, 300});
        const QImage image = view.canvas()->grab().toImage();
        EXPECT_EQ(image.pixelColor(view.toPixel({1, 0.17})), QColor(Qt::red)) << far;
        EXPECT_EQ(image.pixelColor(view.toPixel({2, 0.17})), colours().surface) << far;
        EXPECT_EQ(image.pixelColor(view.toPixel({3, 0.47})), QColor(Qt::blue)) << far;
        EXPECT_EQ(image.pixelColor(view.toPixel({far, 0.27})), QColor(Qt::red)) << far;
    }
}

TEST(ChartView, AClickGivesTheNearestPoint) {
    ChartView view;
    view.setChart(threeBars());
    test::show(view, {400, 300});
    const QSignalSpy clicks(&view, &ChartView::clicked);
    QTest::mouseClick(view.canvas(), Qt::LeftButton, {}, view.toPixel({2.8, 0.4}));
    ASSERT_EQ(clicks.size(), 1);
    EXPECT_EQ(clicks[0][0].toDouble(), 3);
}

TEST(ChartView, ZoomsOutToTheTailAndBack) {
    Chart chart = threeBars();
    chart.zoomLimits = Interval{0.5, 30.5};
    ChartView view;
    view.setChart(chart);
    test::show(view, {400, 300});
    const QPoint before = view.toPixel({3, 0});
    QTest::keyClick(view.canvas()->parentWidget(), Qt::Key_Minus);
    EXPECT_LT(view.toPixel({3, 0}).x(), before.x());
    QTest::keyClick(view.canvas()->parentWidget(), Qt::Key_0);
    EXPECT_EQ(view.toPixel({3, 0}), before);
}

TEST(ChartView, TurnsIntoItsTable) {
    ChartView view;
    view.setChart(threeBars());
    test::show(view, {400, 300});
    QTest::mouseClick(test::child<QToolButton>(view, "tableButton"), Qt::LeftButton);
    const auto* table = view.findChild<QTableView*>();
    ASSERT_TRUE(table != nullptr && table->isVisible());
    EXPECT_EQ(table->model()->index(2, 0).data().toString(), "3");
}

} // namespace
} // namespace alea::gui
