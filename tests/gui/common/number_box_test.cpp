#include "gui/common/controls/number_box.h"
#include "support/qt.h"

#include <QAccessible>
#include <QTest>

#include <gmock/gmock.h>

namespace alea::gui {
namespace {

using testing::ElementsAre;

class InANumberBox : public testing::Test {
protected:
    InANumberBox() {
        box.setLimits(1, 30);
        box.display(12);
        QObject::connect(&box, &NumberBox::wideValueChanged,
                         [this](std::int64_t value) { values.push_back(value); });
        QObject::connect(&box, &NumberBox::complained, [this](const app::LiveText& text) {
            complaint = text ? text() : QString();
        });
        test::show(box, {100, 30});
        box.startTyping();
    }

    NumberBox box;
    std::vector<std::int64_t> values;
    QString complaint;
};

TEST_F(InANumberBox, ARefusedNumberLeavesNoDigitBehind) {
    test::type("45\n");
    EXPECT_THAT(values, ElementsAre(4, 12));
    EXPECT_EQ(box.text(), "12");
    EXPECT_TRUE(complaint.contains("from 1 to 30"));
}

TEST_F(InANumberBox, SeveralNumbersAreRefusedAndNotCutToTheFirst) {
    for (const char* list : {"3 17 14\n", "3,4,5\n", "3/4\n"}) {
        complaint.clear();
        test::type(list);
        EXPECT_EQ(box.value(), 12) << list;
        EXPECT_TRUE(complaint.contains("from 1 to 30")) << list;
    }
}

TEST_F(InANumberBox, ThousandsMayBeGrouped) {
    box.setLimits(1, 5000);
    test::type("1,000\n");
    EXPECT_EQ(box.value(), 1000);
}

TEST_F(InANumberBox, AnOwnerWhoRefusesGetsAll64Bits) {
    box.leaveRefusalsToOwner();
    box.setKeyboardTracking(false);
    test::type("-9000000000\n");
    EXPECT_THAT(values, ElementsAre(-9'000'000'000));
    EXPECT_EQ(complaint, "");
}

TEST_F(InANumberBox, ArrowsStepFromWhatIsTypedAndStopAtTheLimit) {
    box.setKeyboardTracking(false);
    test::type("29");
    QTest::keyClick(&box, Qt::Key_PageUp);
    QTest::keyClick(&box, Qt::Key_Up);
    EXPECT_THAT(values, ElementsAre(29, 30));
}

TEST_F(InANumberBox, AScreenReaderFindsItsValueAndLimits) {
    const QAccessibleValueInterface* value =
        QAccessible::queryAccessibleInterface(&box)->valueInterface();
    EXPECT_EQ(value->currentValue().toInt(), 12);
    EXPECT_EQ(value->maximumValue().toInt(), 30);
}

} // namespace
} // namespace alea::gui
