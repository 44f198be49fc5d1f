#pragma once

#include "engine/dice/detail/syntax/die.h"
#include "engine/dice/formula.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alea::dice::detail {

[[nodiscard]] constexpr bool isDigit(char32_t c) {
    return c >= '0' && c <= '9';
}

/// A cursor over a formula's characters, in lower case and with pasted signs made plain. There is
/// no list of tokens, because what `d`, `!=` or a space means depends on where it stands.
/// Nothing here skips spaces unasked.
class Scanner {
public:
    /// Refuses text that is too long or no text. The text and the options must outlive this.
    Scanner(std::string_view text, const ParseOptions& options);

    [[nodiscard]] Dialect dialect() const { return options_.dialect; }

    [[nodiscard]] std::size_t position() const { return position_; }
    void moveTo(std::size_t position) { position_ = position; }
    [[nodiscard]] bool atEnd() const { return position_ == characters_.size(); }
    /// 0 past the end.
    [[nodiscard]] char32_t peek(std::size_t ahead = 0) const;
    [[nodiscard]] bool atDigit() const { return isDigit(peek()); }
    /// At `(` or `[[`.
    [[nodiscard]] bool atBrackets() const { return peek() == '(' || rest().starts_with(U"[["); }
    [[nodiscard]] bool atSquareBracket() const { return peek() == '[' && peek(1) != '['; }

    [[nodiscard]] std::u32string_view all() const { return characters_; }
    [[nodiscard]] std::u32string_view rest() const { return all().substr(position_); }
    /// The number of characters from the cursor to a line break or the end.
    [[nodiscard]] std::size_t restOfLine() const;

    /// Tells whether there were any spaces.
    bool skipSpace();
    bool take(std::u32string_view expected);
    /// Skips spaces before `expected`, but only if it is there.
    bool takeAfterSpace(std::u32string_view expected);
    /// The same for a whole word.
    bool takeWord(std::u32string_view expected);
    /// Skips spaces, and refuses anything but `expected` after them.
    void expect(std::u32string_view expected);

    /// The letters from the cursor on.
    [[nodiscard]] std::u32string_view word() const;
    /// The parameter's value, if the word at the cursor is its name.
    [[nodiscard]] std::optional<Outcome> parameterAtWord() const;

    std::optional<Operator> takeComparison();
    std::optional<Outcome> takeDigits();

    [[nodiscard]] Span since(std::size_t start) const { return {start, position_ - start}; }
    /// The word, number or single character at the cursor; empty at the end.
    [[nodiscard]] Span here() const;
    /// The text as the user wrote it.
    [[nodiscard]] std::string written(Span span) const;

private:
    std::string_view text_;
    const ParseOptions& options_;
    std::u32string characters_;
    /// Where each character, and the end, lies in the text.
    std::vector<std::size_t> offsets_;
    std::size_t position_ = 0;
};

/// In any script, as labels and remarks may be; names have only Latin letters.
[[nodiscard]] bool isAnyLetter(char32_t c);
/// For free text in its plain form: whether `d6`, `2w`, `d%` or the like starts it, or is in it.
[[nodiscard]] bool startsWithDice(std::u32string_view text);
[[nodiscard]] bool holdsDice(std::u32string_view text);
[[nodiscard]] std::u32string_view trimmed(std::u32string_view text);
[[nodiscard]] std::string toUtf8(std::u32string_view characters);

} // namespace alea::dice::detail
