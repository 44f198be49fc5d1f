#include "engine/internal/program/program.h"

#include "engine/internal/decoding.h"
#include "engine/internal/program/interpreter.h"
#include "engine/internal/program/limits.h"
#include "engine/internal/program/tokens.h"

namespace alea::program {
namespace {

/// Enough bytes to tell that a text is too long.
std::u32string firstCharactersOf(std::string_view text) {
    return charactersOf(text.substr(0, 4 * (kMaxCharacters + 1)));
}

} // namespace

Result<Answer> run(std::string_view text, const kernel::Supervision& control, Method method) {
    try {
        const std::u32string characters = firstCharactersOf(text);
        if (std::ssize(characters) > kMaxCharacters) {
            failAt({kMaxCharacters, 1}, say::kTooLong, {kMaxCharacters});
        }
        if (const std::size_t bad = characters.find(U'\uFFFD');
            bad != characters.npos && !internal::isUtf8(text)) {
            failAt({bad, 1}, say::kNotText);
        }
        const Syntax syntax = parse(characters);
        Budget budget(control, {.work = kernel::kMostWork * control.allowance});
        return kernel::placedAt(
            {}, [&] { return Interpreter(syntax, characters, method, budget).run(); });
    } catch (kernel::Refusal& refusal) {
        return std::unexpected(std::move(refusal.cause));
    }
}

Message withPlace(const Message& message, std::string_view text) {
    if (!message.span()) {
        return message;
    }
    const std::u32string characters = firstCharactersOf(text);
    std::int64_t line = 1;
    std::int64_t column = 1;
    for (std::size_t i = 0; i < std::min(message.span()->start, characters.size()); ++i) {
        const bool endsLine =
            characters[i] == '\n' || (characters[i] == '\r' && characters[i + 1] != '\n');
        line += endsLine ? 1 : 0;
        column = endsLine ? 1 : column + 1;
    }
    // As text, the numbers get no separators.
    return Message(say::kAtPlace, {std::to_string(line), std::to_string(column), message})
        .at(*message.span());
}

} // namespace alea::program
