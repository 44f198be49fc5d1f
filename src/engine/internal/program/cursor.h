#pragma once

#include "engine/internal/program/syntax.h"
#include "engine/internal/program/tokens.h"

#include <unordered_map>

namespace alea::program {

/// What the parsers of statements and of expressions share: the tokens, and the names met so far.
class Cursor {
public:
    /// The text must outlive this.
    explicit Cursor(std::u32string_view text);

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(position_ + ahead, tokens_.size() - 1)];
    }
    [[nodiscard]] bool at(std::u32string_view text) const { return peek().text == text; }
    [[nodiscard]] bool at(Token::Kind kind) const { return peek().kind == kind; }
    const Token& next();
    bool take(std::u32string_view text);
    void expect(std::u32string_view text);
    /// Takes the bracket that closes `opening`.
    void close(const Token& opening, std::u32string_view closing);
    [[nodiscard]] Span since(const Token& first) const;

    /// Refuses the token at hand: as the slip that it seems to be, or else with `cause`.
    [[noreturn]] void refuse(Template cause, std::vector<Message::Argument> arguments = {}) const;

    Slot takeVariable();
    Phrase takePhrase();
    Slot signature(const std::string& words);

    /// One level of brackets or blocks.
    class Level {
    public:
        explicit Level(Cursor& cursor);
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() { --cursor_.nesting_; }

    private:
        Cursor& cursor_;
    };

    Syntax syntax;

private:
    Slot variable(std::u32string_view name);

    std::u32string_view text_;
    std::vector<Token> tokens_;
    std::size_t position_ = 0;
    int nesting_ = 0;
    std::unordered_map<std::u32string_view, Slot> variables_;
    std::unordered_map<std::string, Slot> signatures_;
};

[[nodiscard]] Expression parseExpression(Cursor& cursor);

} // namespace alea::program
