#include "gui/common/controls/number_box.h"
#include "gui/window/main_window.h"
#include "gui/window/places.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QScrollArea>
#include <QTabWidget>
#include <QTest>

#include <gtest/gtest.h>

namespace alea::gui {
namespace {

bool isPartOfAnotherControl(const QWidget* widget) {
    for (const QWidget* above = widget->parentWidget(); above != nullptr;
         above = above->parentWidget()) {
        if (above->inherits("QAbstractSpinBox") || above->inherits("QComboBox") ||
            above->inherits("QAbstractItemView") || above->inherits("QLineEdit") ||
            above->inherits("QTabBar")) {
            return true;
        }
    }
    return false;
}

bool isTabStop(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
           !isPartOfAnotherControl(widget);
}

std::string describe(const QWidget* widget) {
    return QString("%1 %2 in %3")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->parent()->objectName())
        .toStdString();
}

TEST(Access, EveryControlHasAName) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    for (const Place& place : allPlaces()) {
        place.visit(window);
    }
    int controls = 0;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isTabStop(widget) || widget->parent()->inherits("alea::gui::NoticeBar")) {
            continue;
        }
        ++controls;
        const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        EXPECT_FALSE(name.isEmpty() && widget->accessibleName().isEmpty()) << describe(widget);
    }
    EXPECT_GT(controls, 30);
}

TEST(Access, AChartReadsOutItsValuesAndTheWheelIsAPicture) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    EXPECT_EQ(QAccessible::queryAccessibleInterface(test::child<QWidget>(window, "wheel"))->role(),
              QAccessible::Graphic);
    window.showPage(Page::Sheet);
    QString charts;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QAccessibleInterface* read = QAccessible::queryAccessibleInterface(widget);
        if (read != nullptr && read->role() == QAccessible::Chart) {
            charts += read->text(QAccessible::Description);
        }
    }
    EXPECT_TRUE(charts.contains("19.70%")) << qPrintable(charts);
}

TEST(Access, EveryPageFitsASmallLaptopInEveryLanguage) {
    for (const app::Language& language : app::kLanguages) {
        test::Home home;
        MainWindow window(home.context(), {}, language.code);
        test::show(window, {1024, 700});
        const auto expectFit = [&](const char* name) {
            const auto* area =
                static_cast<QScrollArea*>(test::child<QTabWidget>(window, "tabs")->currentWidget());
            EXPECT_EQ(area->widget()->size(), area->size()) << language.code << ' ' << name;
        };
        for (const Place& place : allPlaces()) {
            place.visit(window);
            expectFit(place.name);
        }
        test::child<QAction>(window, "tableAction")->trigger();
        window.importFiles({app::fromPath(test::heroFixturePath("optolith.json"))});
        QTest::qWait(50);
        expectFit("summary of an import");
    }
    QLocale::setDefault(QLocale("en"));
}

bool isWithinReach(const QAction* action) {
    return std::ranges::any_of(action->associatedObjects(), [](const QObject* holder) {
        const auto* menu = qobject_cast<const QMenu*>(holder);
        return menu != nullptr ? isWithinReach(menu->menuAction())
                               : holder->property("visible").toBool();
    });
}

TEST(Access, NoKeyMeansTwoThingsAtOnce) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    for (const Place& place : allPlaces()) {
        place.visit(window);
        QMap<QString, QString> meanings;
        for (const QAction* action : window.findChildren<QAction*>()) {
            if (action->isEnabled() && action->shortcutContext() == Qt::WindowShortcut &&
                isWithinReach(action)) {
                for (const QKeySequence& key : action->shortcuts()) {
                    EXPECT_FALSE(meanings.contains(key.toString()))
                        << place.name << ": " << qPrintable(key.toString());
                    meanings[key.toString()] = action->text();
                }
            }
        }
        EXPECT_TRUE(meanings.contains("Ctrl+O"));
    }
}

TEST(Access, TabReachesEveryControlInSight) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    for (const Place& place : allPlaces()) {
        place.visit(window);
        QSet<QWidget*> reached;
        for (int press = 0; press < 100; ++press) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            reached.insert(QApplication::focusWidget());
        }
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && isTabStop(widget)) {
                EXPECT_TRUE(reached.contains(widget)) << place.name << ": " << describe(widget);
            }
        }
    }
}

} // namespace
} // namespace alea::gui
