#include "engine/internal/program/vocabulary.h"

#include "engine/internal/program/built_ins.h"
#include "engine/internal/program/tokens.h"

#include <set>

namespace alea::program {
namespace {

/// The words and parameters of a header, without their types.
std::string callOf(std::span<const Token> header) {
    std::string call;
    for (std::size_t i = 0; i < header.size(); ++i) {
        const Token& token = header[i];
        if (token.text == U":") {
            ++i;
        } else if (token.text != U"function" &&
                   (token.kind == Token::Kind::Word || token.kind == Token::Kind::Variable)) {
            call += (call.empty() ? "" : " ") + bytesOf(token.text);
        } else {
            break;
        }
    }
    return call;
}

} // namespace

std::vector<Callable> callablesIn(std::string_view text) {
    std::vector<Callable> callables;
    std::set<std::string> known{""};
    const auto add = [&](Callable callable) {
        if (known.insert(callable.call).second) {
            callables.push_back(std::move(callable));
        }
    };
    const std::u32string characters = charactersOf(text);
    const std::vector<Token> tokens = tokensOf(characters);
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].text == U"function" && tokens[i + 1].text == U":") {
            add({callOf(std::span(tokens).subspan(i + 2))});
        }
    }
    for (const BuiltIn& builtIn : builtIns()) {
        add({callOf(tokensOf(charactersOf(builtIn.header))), Message(builtIn.help)});
    }
    return callables;
}

} // namespace alea::program
