#pragma once

#include "app/sheet/combat/strike_form.h"

#include <QStringList>

// What stands above the dice: the odds of each way to make the roll, and what else can be set.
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
    /// "Attack 14 · their defence 7, RS 2".
    QString summary{};
    /// Why the roll cannot be made as it is set.
    std::optional<Message> obstacle{};
};

/// The manoeuvres of an attack, or the ways to defend.
[[nodiscard]] AdviceTable adviceTable(const StrikeForm& form);

/// "Long sword", "Parry" or "Take a hit"; at the table, after the name of who acts.
[[nodiscard]] QString strikeTitle(const StrikeForm& form);

struct StrikeOption {
    QString text;
    bool chosen = false;
    /// It goes without saying.
    bool usual = false;
    std::function<Result<void>()> choose;
};

/// In groups, such as the bands of range.
[[nodiscard]] std::vector<std::vector<StrikeOption>> strikeOptions(StrikeForm& form);

} // namespace alea::app
