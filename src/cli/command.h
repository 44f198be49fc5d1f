#pragma once

#include "engine/probability/probability.h"
#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace alea::cli {

/// What the user typed after a command's name. Options are named with their dashes.
struct Arguments {
    std::map<std::string, std::string> options;
    std::vector<std::string> operands;

    [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }
    [[nodiscard]] bool wantsJson() const { return has("--json"); }
    [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
    [[nodiscard]] Result<int> integer(const std::string& option, Range range, int fallback) const;
    /// The option's comma-separated numbers, of which there must be `count`; none if it is absent.
    [[nodiscard]] Result<std::vector<int>> integers(const std::string& option, Range range,
                                                    Range count) const;
    /// The value of --seed, or a fresh seed.
    [[nodiscard]] Result<std::uint64_t> seed() const;
};

struct Option {
    const char* name;
    /// What the value is called in the help; null for a flag without one.
    const char* value;
    const char* help;
    /// It may be given several times, which is the same as one comma-separated value.
    bool repeats = false;
};

/// What a command prints: its text, or a writer for what is too long to be held in memory.
struct Output {
    /// Implicit, so that a command can return its text.
    Output(std::string text);
    explicit Output(std::function<void(std::ostream&)> writer) : write(std::move(writer)) {}

    std::function<void(std::ostream&)> write;
};

/// A subcommand. It does its work before it prints, so that a refusal leaves standard output empty.
struct Command {
    const char* name;
    const char* help;
    /// The operands as the help shows them; null if the command takes none.
    const char* operands;
    /// Every command has --json besides these.
    std::vector<Option> options;
    Result<Output> (*run)(const Arguments& arguments, std::istream& input);
};

Command sumCommand();
Command diceCommand();
Command programCommand();
Command checkCommand();
Command heroCommand();
Command attackCommand();
Command duelCommand();
Command rouletteCommand();

/// Standard input, within the limit of a file.
[[nodiscard]] Result<std::string> readAll(std::istream& input);

/// Text of the command line's own, which is English only.
[[nodiscard]] Message verbatim(std::string text);

/// A refusal in such text.
template <typename... Values>
[[nodiscard]] std::unexpected<Message> refuseWith(fmt::format_string<Values...> text,
                                                  Values&&... values) {
    return std::unexpected(verbatim(fmt::format(text, std::forward<Values>(values)...)));
}

/// A refusal that says where its cause is.
[[nodiscard]] std::unexpected<Message> prefixed(const std::string& place, const Message& cause);

/// A reduced fraction as the JSON holds it: "1/6", "0" or "7".
[[nodiscard]] std::string fraction(const Probability& chance);
[[nodiscard]] std::string percent(const Probability& chance);

} // namespace alea::cli
