#pragma once

#include "engine/dsa/rules.h"
#include "gui/sheet/header/hero_button.h"
#include "gui/sheet/sheet_tab.h"
#include "support/model_tester.h"
#include "support/qt.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QTest>

#include <gmock/gmock.h>

namespace alea::gui {

/// The tab as a player meets it: by keys and clicks, and by what it shows.
class SheetFixture : public testing::Test {
protected:
    SheetFixture() { start(); }

    void start() {
        tab = std::make_unique<SheetTab>(home.context());
        test::show(*tab);
        tab->setFocus();
        test::watchModel(*entries().model());
    }

    void restart() {
        tab.reset();
        home.restart();
        start();
    }

    template <typename T = QWidget>
    T& find(const char* name) {
        return *test::child<T>(*tab, name);
    }

    QTableView& entries() { return find<QTableView>("entries"); }
    QString currentName() { return entries().currentIndex().data().toString(); }
    QString currentValue() { return entries().currentIndex().data(Qt::EditRole).toString(); }
    QString heroName() { return find<HeroButton>("heroes").name(); }
    QString label(const char* name) { return find<QLabel>(name).text(); }
    QString field(const char* name) { return find<QLineEdit>(name).text(); }

    /// Every label in sight, a line each.
    std::string inSight() {
        QStringList texts;
        for (const QLabel* each : tab->findChildren<QLabel*>()) {
            if (each->isVisible()) {
                texts.append(each->text());
            }
        }
        return texts.join('\n').toStdString();
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        ASSERT_NE(QApplication::focusWidget(), nullptr);
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QApplication::processEvents();
    }

    static void enter(const QString& keys) {
        for (const QChar key : keys) {
            test::type(key);
            QApplication::processEvents();
        }
    }

    void typeInto(const char* name, const QString& keys) {
        ASSERT_TRUE(find(name).isVisible()) << name;
        find(name).setFocus(Qt::TabFocusReason);
        enter(keys);
    }

    void click(const char* name) {
        ASSERT_TRUE(find(name).isVisible()) << name;
        QTest::mouseClick(&find(name), Qt::LeftButton);
        QApplication::processEvents();
    }

    static void clickCell(QTableView& table, int row, int column) {
        const QPoint place = table.visualRect(table.model()->index(row, column)).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, place);
    }

    void choose(const char* name, int place) {
        find<QComboBox>(name).setCurrentIndex(place);
        emit find<QComboBox>(name).activated(place);
        QApplication::processEvents();
    }

    /// Picks from the menu that a button opens.
    void pick(const char* button, int place) {
        ASSERT_TRUE(find(button).isVisible()) << button;
        find<QAbstractButton>(button).click();
        QApplication::processEvents();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr) << button;
        menu->close();
        menu->actions().at(place)->trigger();
        tab->activateWindow();
        QApplication::processEvents();
        ASSERT_TRUE(QTest::qWaitForWindowActive(tab.get()));
    }

    void playBy(dsa::Rules rules) { pick("heroMenu", static_cast<int>(rules)); }
    static void toggleEditing() { press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); }
    static void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    static void redo() { press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier); }

    test::Home home;
    std::unique_ptr<SheetTab> tab;
};

} // namespace alea::gui
