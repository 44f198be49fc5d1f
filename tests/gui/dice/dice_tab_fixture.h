#pragma once

#include "app/common/text.h"
#include "gui/common/controls/segmented_control.h"
#include "gui/dice/dice_tab.h"
#include "gui/dice/inputs/brief_text.h"
#include "gui/dice/inputs/formula_edit.h"
#include "gui/dice/results/result_card.h"
#include "support/qt.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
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
        // A layout asks the one around it for another.
        for (int level = 0; level < 4; ++level) {
            QApplication::processEvents();
        }
    }

    template <typename T = QWidget>
    T* find(const char* name, const char* within = nullptr) {
        return test::child<T>(within == nullptr ? *tab : *test::child<QWidget>(*tab, within), name);
    }

    /// Empty for a label that is out of sight.
    QString text(const char* name, const char* within = nullptr) {
        const QLabel* label = find<QLabel>(name, within);
        const auto* brief = qobject_cast<const BriefText*>(label);
        return !label->isVisible() ? QString()
               : brief != nullptr  ? brief->fullText()
                                   : label->text();
    }

    const Figure& card(const char* name) { return find<ResultCard>(name)->figure(); }
    const Chart& chart(const char* name) { return card(name).chart; }
    app::Headline::Tile tile(const char* name, int place = 0) {
        return card(name).headline.tiles.value(place);
    }
    QString formula(const char* row = nullptr) {
        return find<FormulaEdit>("formula", row)->toPlainText();
    }

    /// Picks from a card's View menu.
    void view(const char* name, const QString& start) {
        pick(find<QPushButton>("viewButton", name)->menu(), start);
    }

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

inline void chooseNextFile(const std::filesystem::path& path) {
    test::answerNextDialog([path](QWidget& dialog) {
        test::child<QLineEdit>(dialog, "fileNameEdit")->setText(app::fromPath(path));
        static_cast<QDialog&>(dialog).accept();
    });
}

MATCHER_P(says, part, "") {
    return arg.contains(part);
}

} // namespace alea::gui
