#include "engine/internal/program/slips.h"

#include "engine/dice/formula.h"
#include "engine/internal/program/limits.h"
#include "engine/internal/program/vocabulary.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace alea::program {
namespace {

using Text = std::u32string_view;

/// Longer text is no slip of the hand.
constexpr std::size_t kLongestSlip = 60;
constexpr Text kDigits = U"0123456789";

/// From other languages, and from word processors.
constexpr auto kRespellings = std::to_array<std::pair<Text, const char*>>({
    {U"==", "="},
    {U"&&", "&"},
    {U"||", "|"},
    {U"=>", ">="},
    {U"=<", "<="},
    {U"<>", "!="},
    {U"**", "^"},
    {U"≥", ">="},
    {U"≤", "<="},
    {U"≠", "!="},
    {U"×", "*"},
    {U"÷", "/"},
    {U"−", "-"},
    {U"–", "-"},
    {U"“", "\""},
    {U"”", "\""},
    {U"„", "\""},
    {U"'", "\""},
    {U"…", ".."},
    {U"...", ".."},
    {U"d%", "d100"},
    {U"and", "&"},
    {U"or", "|"},
    {U"not", "!"},
    {U"elif", "else if"},
    {U"elseif", "else if"},
    {U"return", "result:"},
    {U"print", "output"},
    {U"for", "loop"},
    {U"in", "over"},
    {U"name", "named"},
    {U"labeled", "labelled"},
});

bool isLetterOrDigit(char32_t c) {
    return kDigits.contains(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// The characters on both sides of `place` that pass the test.
Span runAround(Text text, std::size_t place, const auto& belongs) {
    std::size_t start = place;
    std::size_t end = place;
    while (start > 0 && belongs(text[start - 1])) {
        --start;
    }
    while (end < text.size() && belongs(text[end])) {
        ++end;
    }
    return {start, end - start};
}

std::u32string inCase(Text text, char32_t from, char32_t to) {
    std::u32string changed(text);
    for (char32_t& c : changed) {
        c = c >= from && c < from + 26 ? c - from + to : c;
    }
    return changed;
}

Message writeInstead(const std::string& right, Text text, Span wrong) {
    return Message(say::kWriteInstead, {right, bytesOf(text.substr(wrong.start, wrong.length))})
        .at(wrong);
}

/// `4d6kh3` is [highest 3 of 4d6], and `3W6` is 3d6. Other table notation needs `formula`.
std::optional<std::string> inProgramSpelling(Text notation) {
    std::u32string plain = inCase(notation, 'A', 'a');
    const std::size_t letter = plain.find_first_not_of(kDigits);
    if (letter == Text::npos || (plain[letter] != 'd' && plain[letter] != 'w') ||
        !dice::Formula::parse(bytesOf(notation))) {
        return std::nullopt;
    }
    plain[letter] = 'd';
    const std::size_t sidesEnd =
        std::min(plain.find_first_not_of(kDigits, letter + 1), plain.size());
    const std::string pool = bytesOf(plain.substr(0, sidesEnd));
    const Text rest = Text(plain).substr(sidesEnd);
    const Text modifier = rest.substr(0, rest.find_first_of(kDigits));
    const Text count = rest.substr(modifier.size());
    if (sidesEnd == letter + 1 && !rest.starts_with('f')) {
        return std::nullopt; // A die without sides is rather a typing error.
    }
    if (rest.empty()) {
        return plain == notation ? std::nullopt : std::optional(pool);
    }
    if ((modifier == U"kh" || modifier == U"k" || modifier == U"kl") &&
        count.find_first_not_of(kDigits) == Text::npos) {
        return (modifier == U"kl" ? "[lowest " : "[highest ") +
               (count.empty() ? "1" : bytesOf(count)) + " of " + pool + ']';
    }
    return "formula \"" + bytesOf(notation) + '"';
}

std::optional<Message> notationSlip(Text text, std::size_t place) {
    const Span span =
        runAround(text, place, [](char32_t c) { return isLetterOrDigit(c) || c == '!'; });
    const Text notation = text.substr(span.start, span.length);
    const auto spelling = span.length > kLongestSlip ? std::nullopt : inProgramSpelling(notation);
    if (!spelling) {
        return std::nullopt;
    }
    return spelling->ends_with(']') || spelling->ends_with('"')
               ? Message(say::kTableNotation, {bytesOf(notation), *spelling}).at(span)
               : writeInstead(*spelling, text, span);
}

std::optional<Message> signSlip(Text text, const Token& token) {
    for (const auto& [wrong, right] : kRespellings) {
        for (std::size_t back = 0; back < wrong.size() && back <= token.start; ++back) {
            const bool isWord = isLetterOrDigit(wrong.back());
            if (isWord ? token.text == wrong : text.substr(token.start - back).starts_with(wrong)) {
                return writeInstead(right, text, {token.start - back, wrong.size()});
            }
        }
    }
    const Text around = text.substr(token.start == 0 ? 0 : token.start - 1, 3);
    if (around.contains(U"//") || around.contains(U"/*")) {
        return Message(say::kCommentSlip).at(token.span());
    }
    if (token.start > 0 && around.size() == 3 && kDigits.contains(around[0]) &&
        kDigits.contains(around[2]) && around[1] == '.') {
        return Message(say::kWholeNumbers).at(token.span());
    }
    return std::nullopt;
}

std::optional<Message> nameSlip(Text text, const Token& token, bool startsStatement) {
    const Span letters = runAround(
        text, token.start, [](char32_t c) { return isLetterOrDigit(c) && !kDigits.contains(c); });
    const Text word = text.substr(letters.start, letters.length);
    if (const auto small = inCase(word, 'A', 'a'); small != word && isKeyword(small)) {
        return writeInstead(bytesOf(small), text, letters);
    }
    const Span span = runAround(text, token.start, isLetterOrDigit);
    std::u32string name = inCase(text.substr(span.start, span.length), 'a', 'A');
    std::erase_if(name, [](char32_t c) { return kDigits.contains(c); });
    const Text after =
        text.substr(std::min(text.find_first_not_of(' ', span.start + span.length), text.size()));
    if (name.empty() || name.size() > kLongestSlip || isKeyword(token.text) ||
        kDigits.contains(text[span.start])) {
        return std::nullopt;
    }
    if (startsStatement && after.starts_with('=')) {
        return Message(say::kAssignWithColon, {bytesOf(name)}).at(span);
    }
    if (after.starts_with(':') ||
        (!startsStatement && token.kind == Token::Kind::Word && name.size() == 1)) {
        return Message(say::kCapitalVariable, {bytesOf(name)}).at(span);
    }
    return std::nullopt;
}

bool startsLine(Text text, std::span<const Token> tokens, std::size_t index) {
    return index == 0 ||
           text.substr(0, tokens[index].start).substr(tokens[index - 1].end()).contains('\n');
}

bool isOneOf(const Token& token, Text signs) {
    return token.text.size() == 1 && signs.contains(token.text[0]);
}

bool startsValue(const Token& token) {
    return token.kind == Token::Kind::Number || token.kind == Token::Kind::Variable ||
           isOneOf(token, U"d[({");
}

/// On the same line.
bool followsValue(Text text, std::span<const Token> tokens, std::size_t index) {
    if (startsLine(text, tokens, index)) {
        return false;
    }
    const Token& before = tokens[index - 1];
    return before.kind == Token::Kind::Number || before.kind == Token::Kind::Variable ||
           isOneOf(before, U")]");
}

/// A line that starts with a value.
std::optional<Message> missingOutput(Text text, std::span<const Token> tokens, std::size_t index) {
    const Token& token = tokens[index];
    const Token& next = tokens[index + 1];
    const bool isCapitalised = token.kind == Token::Kind::Variable &&
                               next.kind == Token::Kind::Word && next.text != U"d" &&
                               !isKeyword(next.text);
    if (!startsLine(text, tokens, index) || !startsValue(token) || isCapitalised) {
        return std::nullopt;
    }
    Text line = text.substr(token.start, text.find_first_of(U"\r\n\\", token.start) - token.start);
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    const Text first = line.substr(0, std::min(line.find_first_of(U" +-*/<>="), kLongestSlip));
    const std::string value = inProgramSpelling(first).value_or(bytesOf(first)) +
                              bytesOf(line.substr(first.size(), kLongestSlip - first.size())) +
                              (line.size() > kLongestSlip ? "…" : "");
    return Message(say::kNeedsOutput, {"output " + value}).at({token.start, line.size()});
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

/// `outptu`, `highest 3 of 4d6` without its brackets, and `2d6 x 2`.
std::optional<Message> wordSlip(Text text, std::span<const Token> tokens, std::size_t index) {
    const Token& token = tokens[index];
    const Token& next = tokens[index + 1];
    const std::string word = bytesOf(token.text.substr(0, kLongestSlip));
    for (const char* keyword : {"output", "function"}) {
        if (word != keyword && editDistance(word, keyword) <= 2) {
            return writeInstead(keyword, text, token.span());
        }
    }
    if (followsValue(text, tokens, index)) {
        return word == "x" && startsValue(next)
                   ? std::optional(writeInstead("*", text, token.span()))
                   : std::nullopt;
    }
    for (const Callable& callable : callablesIn({})) {
        if (callable.call.starts_with(word + ' ') && !isKeyword(next.text)) {
            return Message(say::kCallInBrackets, {callable.call}).at(token.span());
        }
    }
    return std::nullopt;
}

/// What is left over after a statement that is complete.
std::optional<Message> leftOverSlip(Text text, std::span<const Token> tokens, std::size_t index) {
    const Token& token = tokens[index];
    if (isOneOf(token, U")]}")) {
        return Message(say::kClosesNothing, {bytesOf(token.text)}).at(token.span());
    }
    if (token.text == U"#") {
        return Message(say::kCommentSlip).at(token.span());
    }
    const bool isText = token.kind == Token::Kind::Text;
    if (!followsValue(text, tokens, index) ||
        !(isText || token.text == U"," || startsValue(token))) {
        return std::nullopt;
    }
    return Message(isText               ? say::kNeedsNamed
                   : token.text == U"," ? say::kOneValueEach
                                        : say::kNeedsOperator)
        .at(token.span());
}

/// `4d6kh3` or `Highest` in a call.
std::optional<Message> slipInCall(Text call) {
    const std::vector<Token> tokens = tokensOf(call);
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const Token& before = tokens[i - 1];
        const Token& word = tokens[i];
        if (word.kind != Token::Kind::Word || word.text == U"d" || before.end() != word.start) {
            continue;
        }
        if (before.kind == Token::Kind::Number) {
            return notationSlip(call, word.start);
        }
        const Span both{before.start, word.end() - before.start};
        if (before.kind == Token::Kind::Variable && both.length <= kLongestSlip) {
            return writeInstead(bytesOf(inCase(call.substr(both.start, both.length), 'A', 'a')),
                                call, both);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> slipAt(Text text, std::span<const Token> tokens, std::size_t index,
                              bool startsStatement) {
    const Token& token = tokens[index];
    if (token.kind == Token::Kind::End) {
        return std::nullopt;
    }
    if (token.kind == Token::Kind::Text) {
        return startsStatement ? leftOverSlip(text, tokens, index) : std::nullopt;
    }
    std::optional<Message> slip = signSlip(text, token);
    if (!slip && token.kind != Token::Kind::Sign) {
        slip = nameSlip(text, token, startsStatement);
    }
    if (!slip && startsStatement) {
        slip = missingOutput(text, tokens, index);
    }
    if (!slip && token.kind == Token::Kind::Word) {
        slip = wordSlip(text, tokens, index);
    }
    if (!slip) {
        slip = notationSlip(text, token.start);
    }
    return slip || !startsStatement ? slip : leftOverSlip(text, tokens, index);
}

Message unknownFunction(const std::string& signature, Text call,
                        std::span<const std::string> known) {
    if (signature == "?") {
        return Message(say::kBracketsCall);
    }
    if (auto slip = slipInCall(call)) {
        return *std::move(slip);
    }
    const std::string* nearest = nullptr;
    std::size_t least = 1 + std::max<std::size_t>(2, signature.size() / 3);
    for (const std::string& other : known) {
        if (std::max(signature.size(), other.size()) > kLongestSlip) {
            continue;
        }
        if (const std::size_t distance = editDistance(signature, other); distance < least) {
            least = distance;
            nearest = &other;
        }
    }
    return nearest != nullptr ? Message(say::kSimilarFunction, {signature, *nearest})
                              : Message(say::kUnknownFunction, {signature});
}

} // namespace alea::program
