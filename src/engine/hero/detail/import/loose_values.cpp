#include "engine/hero/detail/import/loose_values.h"

#include "engine/hero/detail/messages.h"
#include "engine/internal/hero/profile.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace alea::hero::detail {
namespace {

/// Cut between two characters.
std::string excerptOf(std::string_view text) {
    std::size_t end = 60;
    if (text.size() <= end) {
        return std::string(text);
    }
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return std::string(text.substr(0, end)) + "…";
}

const nlohmann::json& missingValue() {
    static const nlohmann::json missing;
    return missing;
}

} // namespace

Message oddValue(std::string_view entry, std::string_view value) {
    return {msg::kOddValue, {excerptOf(entry), excerptOf(value)}};
}

std::optional<int> looseInteger(std::string_view entry, std::string_view text, Range range,
                                std::vector<Message>& warnings) {
    if (text.empty()) {
        return std::nullopt;
    }
    // Tools that keep every number as a float write 3 as "3.0".
    const auto value =
        parseInteger({}, text.ends_with(".0") ? text.substr(0, text.size() - 2) : text, range);
    if (!value) {
        warnings.push_back(oddValue(entry, text));
        return std::nullopt;
    }
    return *value;
}

std::optional<int> looseWeight(std::string_view entry, std::string_view text, int perStein,
                               std::vector<Message>& warnings) {
    if (text.empty()) {
        return std::nullopt;
    }
    const auto number = nlohmann::json::parse(text, nullptr, false);
    const double weight = number.is_number() ? number.get<double>() * kWeightUnit / perStein : -1;
    if (weight < kWeightRange.min || weight > kWeightRange.max) {
        warnings.push_back(oddValue(entry, text));
        return std::nullopt;
    }
    return static_cast<int>(std::lround(weight));
}

LooseField LooseField::operator[](std::string_view key) const {
    expect(value_->is_object());
    const auto found = value_->find(key);
    return {found == value_->end() ? missingValue() : *found, *warnings_,
            (path_.empty() ? "" : path_ + '.') + excerptOf(key)};
}

LooseField LooseField::object() const {
    return {expect(value_->is_object()) ? *value_ : missingValue(), *warnings_, path_};
}

std::string LooseField::text() const {
    if (value_->is_number()) {
        return value_->dump();
    }
    return expect(value_->is_string()) ? std::string(trimmed(value_->get_ref<const std::string&>()))
                                       : std::string();
}

std::optional<int> LooseField::integer(Range range) const {
    return looseInteger(path_, text(), range, *warnings_);
}

std::optional<int> LooseField::weight() const {
    return looseWeight(path_, text(), 1, *warnings_);
}

std::vector<LooseField> LooseField::items() const {
    std::vector<LooseField> items;
    if (expect(value_->is_array())) {
        for (const nlohmann::json& item : *value_) {
            items.emplace_back(item, *warnings_, path_);
        }
    }
    return items;
}

std::vector<std::pair<std::string, LooseField>> LooseField::entries() const {
    std::vector<std::pair<std::string, LooseField>> entries;
    if (expect(value_->is_object())) {
        for (const auto& entry : value_->items()) {
            entries.emplace_back(entry.key(), (*this)[entry.key()]);
        }
    }
    const auto rank = [](std::string_view key) {
        return std::tuple(key.substr(0, key.find('_')), key.size(), key);
    };
    std::ranges::sort(entries, {}, [&rank](const auto& entry) { return rank(entry.first); });
    return entries;
}

bool LooseField::expect(bool isRightType) const {
    if (!isRightType && !value_->empty()) {
        warnings_->push_back(oddValue(path_, value_->is_array()    ? "[…]"
                                             : value_->is_object() ? "{…}"
                                             : value_->is_string() ? value_->get<std::string>()
                                                                   : value_->dump()));
    }
    return isRightType;
}

} // namespace alea::hero::detail
