#pragma once

#include "app/sheet/combat/strike_form.h"

#include <QStringList>

// The odds of each way to make the roll at hand.
namespace alea::app {

struct AdviceTable {
    struct Row {
        QStringList cells;
        QString tip;
        std::function<void(StrikeInputs&)> choose;
    };

    QStringList headers;
    std::vector<Row> rows{};
    /// -1 for none.
    int chosen = -1;
    int best = -1;
    /// "AT 14 against defence 7, RS 2".
    QString summary{};
    /// Why the roll cannot be made as it is set.
    std::optional<Message> obstacle{};
};

/// The manoeuvres of an attack, or the ways to defend.
[[nodiscard]] AdviceTable adviceTable(const StrikeForm& form);

} // namespace alea::app
