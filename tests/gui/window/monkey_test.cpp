#include "engine/random/generator.h"
#include "gui/common/look/theme.h"
#include "gui/window/main_window.h"
#include "gui/window/places.h"
#include "support/qt.h"

#include <QMenu>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <gtest/gtest.h>

namespace alea::gui {
namespace {

/// Clicks and types at random. It steps from a timer, so it goes on inside dialogs and menus.
class Monkey {
public:
    Monkey(MainWindow& window, std::uint64_t seed) : window_(window), generator_(seed) {}

    void play(int steps) {
        stepsLeft_ = steps;
        scheduleStep();
        while (!done_) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

private:
    void scheduleStep() {
        // A real timer: a posted call is not always delivered within a menu's own event loop.
        QTimer::singleShot(1, Qt::PreciseTimer, &window_, [this] { step(); });
    }

    void step() {
        QWidget* front = frontWindow();
        const int loopLevel = QThread::currentThread()->loopLevel();
        if (loopLevel == busyLevel_) {
            // QTest handles events within a step. Only an event loop that it opened needs more.
            scheduleStep();
            return;
        }
        const QScopedValueRollback busy(busyLevel_, loopLevel);
        if (stepsLeft_-- <= 0 && front == &window_) {
            done_ = true;
            return;
        }
        scheduleStep();
        // It must write no file and print nothing.
        const bool leadsOutside = front->inherits("QFileDialog") || front->inherits("QPrintDialog");
        const int roll = generator_.between(1, 100);
        if (front != &window_ && (stepsLeft_ < 0 || leadsOutside || roll <= 10)) {
            front->close();
        } else if (front == &window_ && roll <= 6) {
            triggerAction();
        } else if (roll <= 60) {
            click(*front);
        } else {
            press(*front);
        }
    }

    [[nodiscard]] QWidget* frontWindow() const {
        for (QWidget* window :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (window != nullptr) {
                return window;
            }
        }
        return &window_;
    }

    template <typename List>
    auto anyOf(const List& list) {
        return list[generator_.between(0, static_cast<int>(list.size()) - 1)];
    }

    void triggerAction() {
        QList<QAction*> actions;
        for (const char* menu : {"fileMenu", "editMenu", "viewMenu", "viewMenu", "languageMenu",
                                 "themeMenu", "helpMenu"}) {
            actions += test::child<QMenu>(window_, menu)->actions();
        }
        anyOf(actions)->trigger();
    }

    void click(QWidget& front) {
        QList<QWidget*> targets{&front};
        for (QWidget* widget : front.findChildren<QWidget*>()) {
            const bool isLeaf =
                widget->findChild<QWidget*>() == nullptr || widget->focusPolicy() != Qt::NoFocus;
            if (isLeaf && widget->isVisible() && widget->window() == &front &&
                !widget->visibleRegion().isEmpty() && !widget->inherits("QLabel")) {
                targets.append(widget);
            }
        }
        const QPointer<QWidget> target = anyOf(targets);
        const QRect inSight =
            target == &front ? front.rect() : target->visibleRegion().boundingRect();
        const auto anyPoint = [&] {
            return QPoint{generator_.between(inSight.left(), inSight.right()),
                          generator_.between(inSight.top(), inSight.bottom())};
        };
        // Through the window, so that focus, grabs and popups behave as they do for a user.
        const QPoint from = target->mapTo(&front, anyPoint());
        const QPoint to = generator_.below(5) == 0 ? target->mapTo(&front, anyPoint()) : from;
        const QPointer<QWindow> handle = front.windowHandle();
        const int presses = generator_.below(8) == 0 ? 2 : 1;
        for (int count = 0; count < presses && handle; ++count) {
            QTest::mousePress(handle, Qt::LeftButton, {}, from);
            if (handle) {
                QTest::mouseMove(handle, to);
            }
            if (handle) {
                QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
            }
        }
    }

    void press(QWidget& front) {
        static const QList<Qt::Key> kKeys{
            Qt::Key_Return,    Qt::Key_Return, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_Tab,
            Qt::Key_Escape,    Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left, Qt::Key_Right,
            Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_End,   Qt::Key_F2};
        static const QStringList kWords{
            "0",   "1",         "7",      "20",  "-3",    "99",     "18 17 19",     "1 1 5",
            "kle", "d6",        "4d6kh3", "!",   "(n)d8", "<b>",    "abra o jogo!", "output ",
            "[h",  "3 of 4d6]", "1-3 ",   "50%", ";2",    "6 15 4", "1d6+4"};
        const QPointer<QWindow> handle = front.windowHandle();
        if (generator_.below(2) == 0) {
            QTest::keyClick(handle, anyOf(kKeys));
            return;
        }
        for (const QChar letter : anyOf(kWords)) {
            if (handle) {
                QTest::keyClick(handle, letter.toLatin1());
            }
        }
    }

    MainWindow& window_;
    Generator generator_;
    int busyLevel_ = -1;
    int stepsLeft_ = 0;
    bool done_ = false;
};

int fromEnvironment(const char* name, int fallback) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
}

TEST(Monkey, WhateverItDoesIsSavedAndOpensAgain) {
    const int steps =
        fromEnvironment("ALEA_MONKEY_STEPS", 1400) / static_cast<int>(allPlaces().size());
    for (const Place& place : allPlaces()) {
        SCOPED_TRACE(place.name);
        test::Home home;
        {
            MainWindow window(home.context(), place.tab, "en");
            test::child<QAction>(window, "quitAction")->setEnabled(false);
            test::show(window, {1024, 700});
            place.visit(window);
            Monkey(window, fromEnvironment("ALEA_MONKEY_SEED", 1)).play(steps);
            EXPECT_TRUE(home.context().storage().flush());
        }
        home.restart(std::nullopt);
        std::ignore = MainWindow(home.context(), place.tab);
        for (const app::Notice& notice : home.context().notices().all()) {
            ADD_FAILURE() << qPrintable(notice.text());
        }
    }
    applyLooks(Theme::Light, 1);
    QLocale::setDefault(QLocale("en"));
}

} // namespace
} // namespace alea::gui
