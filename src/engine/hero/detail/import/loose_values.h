#pragma once

#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The parts of a file that a hero can do without. An odd value there costs a warning, not the hero.
namespace alea::hero::detail {

/// The warning that an entry was left out.
[[nodiscard]] Message oddValue(std::string_view entry, std::string_view value);

/// A whole number in the range. An empty text is nothing, and so is any other, with a warning.
[[nodiscard]] std::optional<int> looseInteger(std::string_view entry, std::string_view text,
                                              Range range, std::vector<Message>& warnings);

/// A weight in kWeightUnit, likewise, from a decimal number of which `perStein` make a Stein.
[[nodiscard]] std::optional<int> looseWeight(std::string_view entry, std::string_view text,
                                             int perStein, std::vector<Message>& warnings);

/// A place in parsed JSON. What is missing or of the wrong type reads as empty.
class LooseField {
public:
    LooseField(const nlohmann::json& value, std::vector<Message>& warnings, std::string path = {})
        : value_(&value), warnings_(&warnings), path_(std::move(path)) {}

    [[nodiscard]] LooseField operator[](std::string_view key) const;
    /// The field itself if it is an object. Ask once, so that its keys do not each warn.
    [[nodiscard]] LooseField object() const;
    [[nodiscard]] const nlohmann::json& raw() const { return *value_; }

    /// Trimmed. A number is its digits.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::optional<int> integer(Range range) const;
    [[nodiscard]] std::optional<int> weight() const;
    [[nodiscard]] std::vector<LooseField> items() const;
    /// "ITEM_2" comes before "ITEM_10".
    [[nodiscard]] std::vector<std::pair<std::string, LooseField>> entries() const;

private:
    bool expect(bool isRightType) const;

    const nlohmann::json* value_;
    std::vector<Message>* warnings_;
    std::string path_;
};

} // namespace alea::hero::detail
