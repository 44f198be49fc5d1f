#include "engine/hero/detail/notation.h"

#include "engine/hero/names.h"

#include <algorithm>
#include <string>

namespace alea::hero::detail {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<dsa::Attribute> parseAttribute(std::string_view abbreviation) {
    for (std::size_t i = 0; i < dsa::kAttributeCount; ++i) {
        const auto attribute = static_cast<dsa::Attribute>(i);
        if (hero::abbreviation(attribute, Language::German) == abbreviation) {
            return attribute;
        }
    }
    return std::nullopt;
}

CheckAttributes parseCheck(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
    }
    CheckAttributes attributes;
    if (const auto parts = split(text, '/'); parts.size() == attributes.size()) {
        std::ranges::transform(parts, attributes.begin(),
                               [](std::string_view part) { return parseAttribute(trimmed(part)); });
    }
    return attributes;
}

std::optional<EncumbranceRule> parseEncumbrance(std::string_view text) {
    using enum EncumbranceRule::Applies;
    std::string rule(trimmed(text));
    std::erase(rule, ' ');
    if (rule.empty() || rule == "-" || rule == "0") {
        return EncumbranceRule{};
    }
    if (rule == "BE" || rule == "0->BE") {
        return EncumbranceRule{.applies = rule == "BE" ? Always : Optional};
    }
    if (rule.starts_with("BEx") || rule.starts_with("BE*")) {
        if (const auto factor = parseInteger({}, rule.substr(3), kEncumbranceFactorRange)) {
            return EncumbranceRule{.applies = Always, .factor = *factor};
        }
    } else if (rule.starts_with("BE-") || rule.starts_with("BE+")) {
        if (const auto offset = parseInteger({}, rule.substr(2), kEncumbranceOffsetRange)) {
            return EncumbranceRule{.applies = Always, .offset = *offset};
        }
    }
    return std::nullopt;
}

} // namespace alea::hero::detail
