#include "engine/dice/detail/syntax/anydice.h"

#include "engine/dice/detail/syntax/scanner.h"

#include <algorithm>
#include <array>
#include <vector>

namespace alea::dice::detail {
namespace {

using Text = std::u32string_view;

/// In the pattern, N is a number, P a pool such as 4d6, D one die, and V any value without spaces.
/// The spelling names them by their order.
struct AnyDiceCall {
    Text pattern;
    Text spelling;
};

constexpr auto kAnyDiceCalls = std::to_array<AnyDiceCall>({
    {U"highest N of P", U"2kh1"},
    {U"lowest N of P", U"2kl1"},
    {U"highest of V and V", U"max(1, 2)"},
    {U"lowest of V and V", U"min(1, 2)"},
    {U"count N in P", U"2cs=1"},
    {U"explode D", U"1!"},
    {U"absolute V", U"abs(1)"},
});

std::vector<Text> wordsOf(Text text) {
    std::vector<Text> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find(' ')));
    }
    return words;
}

bool fitsPlaceholder(Text word, char32_t placeholder) {
    const auto digits = std::ranges::count_if(word, isDigit);
    const bool isPool = word.contains('d') && digits + 1 == std::ssize(word) && word.back() != 'd';
    switch (placeholder) {
    case 'N':
        return digits == std::ssize(word);
    case 'P':
        return isPool;
    case 'D':
        return isPool && (word.starts_with('d') || word.starts_with(U"1d"));
    default:
        return placeholder == 'V';
    }
}

std::optional<std::u32string> respelledCall(Text content, const AnyDiceCall& call) {
    std::vector<Text> arguments;
    const auto fits = [&](Text word, Text wanted) {
        if (wanted.size() == 1) {
            arguments.push_back(word);
        }
        return wanted.size() == 1 ? fitsPlaceholder(word, wanted[0]) : word == wanted;
    };
    if (!std::ranges::equal(wordsOf(content), wordsOf(call.pattern), fits)) {
        return std::nullopt;
    }
    std::u32string spelling;
    for (const char32_t& c : call.spelling) {
        spelling += isDigit(c) ? arguments.at(c - '1') : Text(&c, 1);
    }
    return spelling;
}

/// AnyDice divides towards zero, sums a list in braces, has no d66 and no modifiers, and rolls
/// `2d(d4)` and `2d4d6` in its own way.
bool meansSomethingElse(Text text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool afterSides =
            i > 0 && isDigit(text[i - 1]) &&
            text.substr(0, text.find_last_not_of(U"0123456789", i - 1) + 1).ends_with('d');
        if ((text[i] == '{' && !text.substr(0, i).ends_with('d')) ||
            (afterSides && isAnyLetter(text[i]))) {
            return true;
        }
    }
    return text.find_first_of(U"/!:#") != Text::npos || text.contains(U"d(") ||
           text.contains(U"d[") || text.contains(U"]d") || text.contains(U"d66");
}

} // namespace

bool startsWithAnyDiceFunction(Text content) {
    constexpr std::array<Text, 9> kNames{U"highest ", U"lowest ",  U"middle ",
                                         U"explode ", U"count ",   U"absolute ",
                                         U"maximum ", U"reverse ", U"sort "};
    return std::ranges::any_of(kNames, [&](Text name) { return content.starts_with(name); }) ||
           content.contains(U" contains ");
}

std::optional<Span> findAnyDiceWord(Text text) {
    text = text.substr(0, text.find('#'));
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto before = [&](Text word, Text followers) {
            const Text next = trimmed(text.substr(std::min(i + word.size(), text.size())));
            return text.substr(i).starts_with(word) && !next.empty() && followers.contains(next[0]);
        };
        if (i > 0 && isAnyLetter(text[i - 1])) {
            continue;
        }
        if (before(U"output", U"0123456789([{") ||
            before(U"output ", U"abcdefghijklmnopqrstuvwxyz") || before(U"function", U":") ||
            before(U"set", U"\"") ||
            (text.substr(i).starts_with(U"loop ") && text.contains(U" over "))) {
            return Span{i, std::min(text.substr(i).find_first_of(U" :\"([{"), text.size() - i)};
        }
        if (i > 0 && (isDigit(text[i - 1]) || text[i - 1] == '}') && text[i] == '@') {
            return Span{i, 1};
        }
    }
    return std::nullopt;
}

std::optional<std::string> respelledAnyDice(Text text) {
    text = trimmed(text);
    if (std::ranges::count(text, U'"') == 2 && text.ends_with('"')) {
        text = text.substr(0, text.find(U" named \""));
    }
    if (text.starts_with(U"output")) {
        text = trimmed(text.substr(Text(U"output").size()));
    }
    if (meansSomethingElse(text)) {
        return std::nullopt;
    }
    std::u32string formula(text);
    while (formula.contains('[')) {
        const std::size_t open = formula.rfind('[');
        const std::size_t close = formula.find(']', open);
        std::optional<std::u32string> spelling;
        for (const AnyDiceCall& call : kAnyDiceCalls) {
            if (!spelling && close != Text::npos) {
                spelling = respelledCall(Text(formula).substr(open + 1, close - open - 1), call);
            }
        }
        if (!spelling) {
            return std::nullopt;
        }
        // A comparison that touched the spelling could become a modifier's condition.
        const bool touches =
            close + 1 < formula.size() && Text(U"<>=").contains(formula[close + 1]);
        formula.replace(open, close - open + 1, touches ? *spelling + U' ' : *spelling);
    }
    return toUtf8(formula);
}

} // namespace alea::dice::detail
