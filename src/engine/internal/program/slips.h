#pragma once

#include "engine/internal/program/tokens.h"

#include <optional>
#include <span>

/// What a user may have meant, where a program is refused.
namespace alea::program {

/// For the token that the parser cannot take.
[[nodiscard]] std::optional<Message> slipAt(std::u32string_view text, std::span<const Token> tokens,
                                            std::size_t index, bool startsStatement);

/// For a call, written as `call`, whose signature is none of those that are known.
[[nodiscard]] Message unknownFunction(const std::string& signature, std::u32string_view call,
                                      std::span<const std::string> known);

} // namespace alea::program
