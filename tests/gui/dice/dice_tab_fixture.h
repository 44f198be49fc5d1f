#pragma once

#include "gui/common/charts/chart_view.h"
#include "gui/common/controls/segmented_control.h"
#include "gui/dice/dice_tab.h"
#include "gui/dice/formula_edit.h"
#include "support/qt.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include <gmock/gmock.h>

namespace alea::gui {

/// A shown Dice tab. Each action waits for the answer to it.
class OnDiceTab : public testing::Test {
protected:
    OnDiceTab() { start(); }

    void start() {
        tab.reset();
        home.restart();
        tab = std::make_unique<DiceTab>(home.context());
        test::show(*tab);
        settle();
    }

    void settle() {
        ASSERT_TRUE(test::waitUntil([&] { return !tab->isWorking(); }));
        QApplication::processEvents();
    }

    template <typename T = QWidget>
    T* find(const char* name, const char* within = nullptr) {
        return test::child<T>(within == nullptr ? *tab : *test::child<QWidget>(*tab, within), name);
    }

    /// Empty for a label that is out of sight.
    QString text(const char* name, const char* within = nullptr) {
        const QLabel* label = find<QLabel>(name, within);
        return label->isVisible() ? label->text() : QString();
    }

    QString cell(const char* table, int row, int column) {
        return find<QTableView>(table)->model()->index(row, column).data().toString();
    }

    const Chart& chart(const char* name) { return find<ChartView>(name)->chart(); }

    void typeOver(const char* name, const QString& keys, const char* within = nullptr) {
        QWidget* field = find(name, within);
        field->setFocus();
        QTest::keySequence(field, QKeySequence::SelectAll);
        test::type(keys);
        settle();
    }

    void click(const char* name, const char* within = nullptr) {
        QTest::mouseClick(find(name, within), Qt::LeftButton);
        settle();
    }

    void choose(const char* segments, int index) {
        QTest::mouseClick(find(segments)->findChildren<QAbstractButton*>().at(index),
                          Qt::LeftButton);
        settle();
    }

    void pick(QMenu* menu, const QString& start) {
        emit menu->aboutToShow();
        const auto actions = menu->actions();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* one) { return one->text().startsWith(start); });
        ASSERT_NE(found, actions.end()) << qPrintable(start);
        (*found)->trigger();
        settle();
    }

    void pick(const char* button, const QString& start) {
        pick(find<QPushButton>(button)->menu(), start);
    }

    test::Home home;
    std::unique_ptr<DiceTab> tab;
};

MATCHER_P(says, part, "") {
    return arg.contains(part);
}

} // namespace alea::gui
