#pragma once

#include "gui/common/controls/segmented_control.h"
#include "gui/roulette/bid_grid.h"
#include "gui/roulette/roulette_tab.h"
#include "gui/roulette/wheel_view.h"
#include "support/qt.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QTest>

#include <gmock/gmock.h>

namespace alea::test {

/// The roulette tab on screen, with no motion unless a test asks for it.
class RouletteScreen : public testing::Test {
protected:
    enum Length { NoMotion, Short, Long = 3 };

    void SetUp() override {
        open();
        setLength(NoMotion);
    }

    void open() {
        tab = std::make_unique<gui::RouletteTab>(home.context());
        show(*tab);
    }

    void restart() {
        tab.reset();
        home.restart(std::nullopt);
        open();
    }

    /// Several panels use one name, so this finds the widget that is in sight.
    template <typename T>
    T* visible(const char* name) {
        for (T* widget : tab->findChildren<T*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error(std::string("not in sight: ") + name);
    }

    gui::WheelView* wheel() { return visible<gui::WheelView>("wheel"); }
    std::string textOf(const char* label) { return visible<QLabel>(label)->text().toStdString(); }
    QAbstractItemModel& table(const char* name) { return *child<QTableView>(*tab, name)->model(); }
    void setLength(Length length) { visible<QComboBox>("spinLength")->setCurrentIndex(length); }

    void click(const char* button) {
        auto* widget = visible<QAbstractButton>(button);
        QTest::mouseClick(widget, Qt::LeftButton, {}, {10, widget->height() / 2});
    }

    void choose(const char* control, int index) {
        visible<gui::SegmentedControl>(control)
            ->findChildren<QAbstractButton*>()
            .at(index)
            ->click();
    }

    void clickWheel() { QTest::mouseClick(wheel(), Qt::LeftButton); }

    void enter(const char* field, const QString& text) {
        visible<QWidget>(field)->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        type(text + '\n');
        QApplication::processEvents();
    }

    /// Takes the wheel at 12 o'clock and turns it. It is still held afterwards.
    QPoint drag(double turns) {
        const auto at = [&](double angle) {
            return wheel()->rect().center() + gui::polarPoint(angle, 150).toPoint();
        };
        QTest::mousePress(wheel(), Qt::LeftButton, {}, at(0));
        for (int step = 1; step <= 4; ++step) {
            QTest::mouseMove(wheel(), at(turns * step / 4));
        }
        return at(turns);
    }

    void flick(double turns) { QTest::mouseRelease(wheel(), Qt::LeftButton, {}, drag(turns)); }

    Home home;
    std::unique_ptr<gui::RouletteTab> tab;
};

} // namespace alea::test
