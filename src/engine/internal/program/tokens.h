#pragma once

#include "engine/text/message.h"

#include <string>
#include <string_view>
#include <vector>

namespace alea::program {

struct Token {
    enum class Kind { Number, Word, Variable, Text, Comment, Sign, End };

    Kind kind = Kind::End;
    /// With its quotes or backslashes.
    std::u32string_view text;
    std::size_t start = 0;

    [[nodiscard]] Span span() const { return {start, text.size()}; }
    [[nodiscard]] std::size_t end() const { return start + text.size(); }
    /// A text or a comment that lacks its end.
    [[nodiscard]] bool isOpen() const {
        return (kind == Kind::Text || kind == Kind::Comment) &&
               (text.size() == 1 || text.back() != text.front());
    }
};

/// Any text has tokens, so that an editor can colour what does not parse. The last is an End.
[[nodiscard]] std::vector<Token> tokensOf(std::u32string_view text);

/// Whether the word is part of a statement, such as `loop` and `over`.
[[nodiscard]] bool isKeyword(std::u32string_view word);

/// A byte that is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::u32string charactersOf(std::string_view text);
[[nodiscard]] std::string bytesOf(std::u32string_view characters);

} // namespace alea::program
