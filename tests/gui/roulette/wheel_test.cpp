#include "gui/roulette/wheel_view.h"
#include "support/qt.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QPainter>
#include <QTest>

#include <gtest/gtest.h>

#include <numbers>

namespace alea::gui {
namespace {

WheelFace namedFace(const std::vector<int>& weights) {
    WheelFace face{*roulette::Wheel::make(weights), {}};
    for (int entry = 0; entry < face.wheel.size(); ++entry) {
        face.names.append(QString("Player %1").arg(entry));
    }
    return face;
}

QImage imageOf(WheelPicture& picture, int side, const WheelPose& pose) {
    QImage image(QSize(side, side) * picture.pixelRatio(), QImage::Format_RGB32);
    image.setDevicePixelRatio(picture.pixelRatio());
    QPainter painter(&image);
    painter.translate(side / 2.0, side / 2.0);
    EXPECT_TRUE(test::waitUntil([&] {
        picture.paint(painter, pose);
        return !picture.isSharpening();
    }));
    return image;
}

TEST(WheelView, RestsOnTheRayDrawnWithItsColourUnderThePointer) {
    constexpr int kSide = 500;
    Generator generator(1);
    WheelView view;
    for (int trial = 0; trial < 25; ++trial) {
        std::vector<int> weights(static_cast<std::size_t>(generator.between(2, 12)));
        std::ranges::generate(weights, [&] { return generator.between(0, 3); });
        weights.back() = 1;
        const WheelFace face{*roulette::Wheel::make(weights), {}};
        const int ray = face.wheel.drawRay(generator);
        view.setFace(face);
        view.spinTo(ray, generator.between(-9, 9));
        ASSERT_EQ(view.rayUnderPointer(), ray);

        // Both the sharp disc and the turned image of it, between the pointer's tip and the sheen.
        WheelPicture picture(face, kSide, 1, view.font());
        imageOf(picture, kSide, {});
        for (const bool moving : {true, false}) {
            WheelPose pose;
            pose.angle = view.pose().angle;
            pose.moving = moving;
            const int y = qRound(kSide / 2.0 - picture.layout().discRadius * 0.72);
            EXPECT_EQ(imageOf(picture, kSide, pose).pixelColor(kSide / 2, y).name(),
                      picture.layout().colourOf(face.wheel.entryAt(ray)).name());
        }
    }
}

TEST(WheelView, FollowsAFlickInEitherDirectionWithATickingPointer) {
    WheelView view;
    view.setFace(namedFace(std::vector(20, 1)));
    view.setSpinSeconds(60);
    for (const double speed : {2.0, -2.0}) {
        const double from = view.pose().angle;
        view.spinTo(3, speed);
        ASSERT_TRUE(test::waitUntil([&] { return view.pose().deflection != 0; }));
        EXPECT_GT((view.pose().angle - from) * speed, 0);
        EXPECT_GT(view.pose().deflection * speed, 0);
        view.rest(3);
        EXPECT_EQ(view.pose().deflection, 0);
    }
}

TEST(WheelView, RunsNoTimerOnceItHasLanded) {
    WheelView view;
    view.setSpinSeconds(0.05);
    const auto hasTimer = [&] {
        return !QAbstractEventDispatcher::instance()->registeredTimers(&view).isEmpty();
    };
    view.spinTo(1, std::nullopt);
    EXPECT_TRUE(hasTimer());
    EXPECT_TRUE(test::waitUntil([&] { return !hasTimer(); }));
    EXPECT_EQ(view.pose().winningRay, 1);
}

TEST(WheelDrag, TheEndOfTheDragMakesTheFlick) {
    WheelDrag drag(polarPoint(0.4, 100), 0);
    drag.moveTo(polarPoint(0.401, 100), 10);
    EXPECT_FALSE(drag.hasMoved());
    EXPECT_NEAR(drag.moveTo(polarPoint(0.6, 100), 500), 0.2, 1e-9);
    drag.moveTo(polarPoint(0.55, 100), 550);
    drag.moveTo(polarPoint(0.5, 100), 600);
    EXPECT_NEAR(drag.speed(600), -1, 1e-9);
    EXPECT_EQ(drag.speed(900), 0);
    EXPECT_TRUE(std::signbit(drag.speed(900)));
}

TEST(WheelFace, NeighboursNeverShareAColour) {
    using enum roulette::Palette;
    for (int size = 2; size <= 70; ++size) {
        WheelFace face = namedFace(std::vector(size, 1));
        for (const roulette::Palette palette : {Bold, Pastel, Rainbow, Earth, Night}) {
            face.palette = palette;
            std::vector<QColor> colours = face.entryColours();
            colours.push_back(colours.front());
            EXPECT_EQ(std::ranges::adjacent_find(colours), colours.end());
        }
    }
}

TEST(WheelLayout, TheWinnerHasALabelEvenOnACrowdedWheel) {
    const WheelLayout layout(namedFace(std::vector(500, 1)), 500, QApplication::font());
    for (const int winner : {0, 1, 251, 499}) {
        const auto labels = layout.labelsWith(winner);
        EXPECT_EQ(labels.back().entry, winner);
        EXPECT_EQ(std::ranges::count_if(labels,
                                        [&](const WheelLabel& label) {
                                            return roulette::distance(500, label.entry, winner) < 5;
                                        }),
                  1);
    }
}

TEST(WheelView, TheSecondSpinStartsWhereTheFirstEnded) {
    WheelView view;
    view.setFace(namedFace({1, 1, 1, 1}));
    view.spinTo(2, std::nullopt);
    const double resting = view.pose().angle;
    view.setSpinSeconds(60);
    view.spinTo(0, std::nullopt);
    EXPECT_EQ(view.pose().angle, resting);
    ASSERT_TRUE(test::waitUntil([&] { return view.pose().angle != resting; }));
    EXPECT_GT(view.pose().angle, resting);
}

TEST(WheelView, LandsOnAThinSlice) {
    std::vector weights(500, 1000);
    for (const int thin : {0, 250, 499}) {
        weights[static_cast<std::size_t>(thin)] = 1;
        const WheelFace face = namedFace(weights);
        WheelView view;
        view.setFace(face);
        view.spinTo(face.wheel.firstRay(thin), -3);
        EXPECT_EQ(face.wheel.entryAt(view.rayUnderPointer()), thin);
        EXPECT_TRUE(view.accessibleDescription().startsWith(
            QString("The pointer is on Player %1.").arg(thin)));
    }
}

TEST(WheelView, LabelsStayReadableAt200Entries) {
    for (const int side : {500, 950}) {
        const WheelLayout layout(namedFace(std::vector(200, 1)), side, QApplication::font());
        EXPECT_GE(layout.labels.size(), 50);
        const WheelLabel* before = &layout.labels.back();
        for (const WheelLabel& label : layout.labels) {
            const QFontMetricsF metrics(label.font);
            const double innerEnd = layout.labelRadius - metrics.horizontalAdvance(label.text);
            const double apart =
                std::remainder(layout.middleOf(label.entry) - layout.middleOf(before->entry), 1);
            EXPECT_GE(label.font.pixelSize(), 11);
            EXPECT_GE(apart * 2 * std::numbers::pi * innerEnd, label.font.pixelSize());
            EXPECT_EQ(label.text, layout.face.label(label.entry));
            before = &label;
        }
    }
}

TEST(WheelView, StaysSharpAt200PercentScale) {
    // An enlarged image has no step between neighbouring pixels beyond half of an edge's contrast.
    constexpr int kSide = 400;
    WheelPicture picture({*roulette::Wheel::make({1, 1}), {}}, kSide, 2, QApplication::font());
    WheelPose pose;
    pose.angle = 0.03;
    imageOf(picture, kSide, {});
    const QImage image = imageOf(picture, kSide, pose);
    const int contrast = 255 - picture.layout().colourOf(0).red();
    int sharpRows = 0;
    for (int y = 110; y < 150; ++y) {
        int steepest = 0;
        for (int x = kSide + 30; x < kSide + 80; ++x) {
            steepest = std::max(steepest, qRed(image.pixel(x - 1, y)) - qRed(image.pixel(x, y)));
        }
        sharpRows += steepest > contrast * 0.7 ? 1 : 0;
    }
    EXPECT_GE(sharpRows, 15);
    // Nor is it made of doubled pixels.
    EXPECT_NE(image.copy(kSide + 30, 120, 50, 1), image.copy(kSide + 30, 121, 50, 1));
}

// CTest runs this a second time with QT_SCALE_FACTOR=2.
TEST(WheelView, PaintsWithEveryPixelOfItsScreen) {
    constexpr int kSide = 300;
    const WheelFace face = namedFace({1, 2, 3});
    WheelView view;
    view.setFace(face);
    test::show(view, {kSide, kSide});
    WheelPicture picture(face, kSide, view.devicePixelRatio(), view.font());
    const QImage expected = imageOf(picture, kSide, view.pose());
    const int quarter = expected.width() / 4;
    const QRect disc(quarter, quarter, 2 * quarter, 2 * quarter);
    EXPECT_EQ(view.grab().toImage().convertToFormat(expected.format()).copy(disc),
              expected.copy(disc));
}

} // namespace
} // namespace alea::gui
