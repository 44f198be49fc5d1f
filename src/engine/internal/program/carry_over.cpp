#include "engine/internal/program/carry_over.h"

#include "engine/dice/detail/messages.h"
#include "engine/dice/detail/syntax/scanner.h"
#include "engine/internal/program/limits.h"
#include "engine/internal/program/tokens.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace alea::program {
namespace {

/// For a text in quotes: on one line, and without what would end it.
std::u32string quotable(std::string_view text) {
    std::u32string characters = charactersOf(text);
    std::ranges::replace(characters, U'"', U'\'');
    std::ranges::replace(characters, U'\n', U' ');
    return characters;
}

/// In small letters, so that no label passes for a variable, and with `[VARIABLE]` for `name`.
std::string withVariable(const std::string& formula, const std::string& name,
                         const std::string& variable) {
    std::u32string text = charactersOf(formula);
    std::ranges::replace(text, U'"', U'\'');
    for (char32_t& c : text) {
        c = static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)));
    }
    const auto isInWord = [](char32_t c) {
        return dice::detail::isAnyLetter(c) || dice::detail::isDigit(c);
    };
    std::string written;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::max(std::find_if_not(start, text.end(), isInWord), start + 1);
        const std::string word = bytesOf({start, end});
        written += word == name ? '[' + variable + ']' : word;
        start = end;
    }
    return written;
}

std::string variableFor(std::string name) {
    for (char& c : name) {
        if (c < 'a' || c > 'z') {
            return "N";
        }
        c = static_cast<char>(c - 'a' + 'A');
    }
    return name;
}

std::string outputOf(const dice::Entry& entry, const dice::Scenario& scenario,
                     const std::string& variable) {
    const dice::ParseOptions options = scenario.optionsFor(entry);
    const auto formula = dice::Formula::parse(entry.formula, options);
    const auto sum = formula && !options.parameter ? formula->plainSum() : std::nullopt;
    const std::string parameter = options.parameter ? options.parameter->name : "";
    const std::string value =
        sum ? dice::formulaText(*sum)
            : "formula \"" + withVariable(entry.formula, parameter, variable) + '"';
    std::string name = bytesOf(quotable(entry.name.empty() ? entry.formula : entry.name));
    for (std::size_t i = name.find('['); i != name.npos; i = name.find('[', i + 1)) {
        if (const std::size_t close = name.find(']', i); close != name.npos) {
            name[i] = '(';
            name[close] = ')';
        }
    }
    name += variable.empty() ? "" : ", " + variable + " = [" + variable + ']';
    return "output " + value + " named \"" + name + "\"\n";
}

} // namespace

std::string programOf(const dice::Scenario& scenario) {
    const std::vector<dice::Entry>& entries = scenario.setup.entries;
    const std::string variable = scenario.usesVariable() ? variableFor(scenario.variable.name) : "";
    const std::string indent = variable.empty() ? "" : "  ";
    std::string text;
    if (scenario.setup.depth != dice::kDefaultDepth) {
        text += "set \"formula depth\" to " + std::to_string(scenario.setup.depth) + '\n';
    }
    if (!variable.empty()) {
        const Range range = scenario.variable.range();
        text += "loop " + variable + " over {" + std::to_string(range.min) + ".." +
                std::to_string(range.max) + "} {\n";
    }
    const bool hasRoll20 =
        std::ranges::find(entries, dice::Dialect::Roll20, &dice::Entry::dialect) != entries.end();
    for (std::optional<dice::Dialect> dialect; const dice::Entry& entry : entries) {
        if (hasRoll20 && std::exchange(dialect, entry.dialect) != entry.dialect) {
            text += indent + "set \"formula dialect\" to " +
                    (entry.dialect == dice::Dialect::Roll20 ? "\"roll20\"\n" : "\"standard\"\n");
        }
        text += indent + outputOf(entry, scenario, variable);
    }
    return variable.empty() ? text : text + "}\n";
}

std::optional<std::string> programIn(std::string_view text) {
    const auto formula = dice::Formula::parse(text);
    if (formula) {
        return std::nullopt;
    }
    const std::u32string characters = charactersOf(text.substr(0, kMaxCharacters));
    const std::vector<Token> tokens = tokensOf(characters);
    const bool hasStatement = std::ranges::any_of(tokens, [](const Token& token) {
        return token.text == U"output" || token.text == U"function";
    });
    if (hasStatement) {
        return std::string(text);
    }
    if (!formula.error().is(msg::dice::kAnyDice) &&
        !formula.error().is(msg::dice::kAnyDiceRespelled)) {
        return std::nullopt;
    }
    const bool isValue = std::ranges::none_of(tokens, isKeyword, &Token::text);
    return (isValue ? "output " : "") + std::string(text);
}

} // namespace alea::program
