#include "app/sheet/play/rest_text.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "app/sheet/profile_text.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

struct RestText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::RestText)
};

} // namespace

QString restDiceText(const std::vector<hero::RestDie>& dice) {
    QStringList parts;
    for (const hero::RestDie& die : dice) {
        if (die.check) {
            //: A check in a night's rest: %1 is an attribute, %2 the value to meet.
            parts << RestText::tr("d20 on %1 %2")
                         .arg(abbreviationText(*die.check), countText(die.number));
        } else {
            //: A die of a night's rest: %1 is empty or a bonus such as +1, %2 a pool such as Life.
            parts << RestText::tr("d6%1 %2").arg(
                die.number == 0 ? QString() : signedText(die.number), poolText(die.pool));
        }
    }
    return parts.isEmpty() ? RestText::tr("No dice are needed.") : parts.join(", ");
}

} // namespace alea::app
