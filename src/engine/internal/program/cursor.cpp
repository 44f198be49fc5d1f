#include "engine/internal/program/cursor.h"

#include "engine/internal/program/limits.h"
#include "engine/internal/program/slips.h"

namespace alea::program {

Cursor::Cursor(std::u32string_view text) : text_(text), tokens_(tokensOf(text)) {
    if (tokens_.size() > 1) {
        if (const Token& last = tokens_[tokens_.size() - 2]; last.isOpen()) {
            failAt({last.start, 1},
                   last.kind == Token::Kind::Text ? say::kOpenText : say::kOpenComment);
        }
    }
    std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::Comment; });
}

const Token& Cursor::next() {
    const Token& token = peek();
    position_ += token.kind == Token::Kind::End ? 0 : 1;
    return token;
}

bool Cursor::take(std::u32string_view text) {
    const bool found = at(text);
    position_ += found ? 1 : 0;
    return found;
}

void Cursor::expect(std::u32string_view text) {
    if (!take(text)) {
        refuse(say::kExpected, {bytesOf(text)});
    }
}

void Cursor::close(const Token& opening, std::u32string_view closing) {
    if (at(Token::Kind::End) || isKeyword(peek().text)) {
        failAt(opening.span(), say::kNeverClosed, {bytesOf(opening.text)});
    }
    expect(closing);
}

Span Cursor::since(const Token& first) const {
    return {first.start, tokens_[position_ - 1].end() - first.start};
}

void Cursor::refuse(Template cause, std::vector<Message::Argument> arguments) const {
    if (auto slip = slipAt(text_, tokens_, position_, cause == say::kExpectedStatement)) {
        throw kernel::Refusal{std::move(*slip)};
    }
    failAt(peek().span(), cause, std::move(arguments));
}

Slot Cursor::takeVariable() {
    if (!at(Token::Kind::Variable)) {
        refuse(say::kExpectedVariable);
    }
    return variable(next().text);
}

Phrase Cursor::takePhrase() {
    if (!at(Token::Kind::Text)) {
        refuse(say::kExpectedText);
    }
    const Token& token = next();
    Phrase phrase{.pieces = {}, .span = token.span()};
    const std::u32string_view text = token.text.substr(1, token.text.size() - 2);
    std::size_t start = 0;
    for (std::size_t open = text.find('['); open != text.npos; open = text.find('[', open + 1)) {
        const std::size_t end = text.find_first_not_of(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ_", open + 1);
        if (end != text.npos && end > open + 1 && text[end] == ']') {
            phrase.pieces.push_back({bytesOf(text.substr(start, open - start)),
                                     variable(text.substr(open + 1, end - open - 1))});
            start = end + 1;
        }
    }
    phrase.pieces.push_back({bytesOf(text.substr(start))});
    return phrase;
}

Slot Cursor::variable(std::u32string_view name) {
    const auto [entry, isNew] = variables_.try_emplace(name, syntax.variables.size());
    if (isNew) {
        syntax.variables.push_back(bytesOf(name));
    }
    return entry->second;
}

Slot Cursor::signature(const std::string& words) {
    const auto [entry, isNew] = signatures_.try_emplace(words, syntax.signatures.size());
    if (isNew) {
        syntax.signatures.push_back(words);
    }
    return entry->second;
}

Cursor::Level::Level(Cursor& cursor) : cursor_(cursor) {
    if (++cursor.nesting_ > kMaxNesting) {
        failAt(cursor.peek().span(), say::kTooNested, {kMaxNesting});
    }
}

} // namespace alea::program
