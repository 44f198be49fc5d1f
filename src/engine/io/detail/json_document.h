#pragma once

#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace alea::io::detail {

inline constexpr int kMaxNesting = 100;

/// Parses UTF-8. It is refused if it is empty, cut, malformed or too deep.
[[nodiscard]] Result<nlohmann::json> parseJson(std::string_view text);

/// One of Alea's stored formats: a JSON object with "format" and "version".
struct Format {
    const char* name;
    int version;
};

/// Parses a stored document, and refuses another format or a newer version. Alea writes UTF-8, so
/// any other byte is damage.
[[nodiscard]] Result<nlohmann::json> openDocument(std::string_view bytes, Format format);

/// The readable bytes of a document: "format", "version", then the keys of `body` in order.
[[nodiscard]] std::string writeDocument(Format format, const nlohmann::ordered_json& body);

/// A place in parsed JSON that knows its path. A missing or wrong value reads as a harmless one and
/// leaves a message in `error` (the first one stays), so a reader checks once, at its end.
class Field {
public:
    Field(const nlohmann::json& value, std::optional<Message>& error, std::string path = {});

    [[nodiscard]] Field operator[](std::string_view key) const;
    /// False for a missing key and for null. Ask before reading an optional field.
    [[nodiscard]] bool exists() const;
    [[nodiscard]] const nlohmann::json& raw() const { return *value_; }

    [[nodiscard]] int integer(Range range) const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string text() const;
    /// The value whose word this is. `words` are in the order of the enumeration.
    template <typename Enum>
    [[nodiscard]] Enum keyword(std::span<const std::string_view> words) const {
        const auto found = std::ranges::find(words, text());
        if (found == words.end()) {
            reject();
            return {};
        }
        return static_cast<Enum>(found - words.begin());
    }
    [[nodiscard]] std::vector<Field> items() const;
    /// What `read` makes of each of items().
    template <typename Read>
    [[nodiscard]] auto each(Read read) const {
        const std::vector<Field> fields = items();
        std::vector<std::invoke_result_t<Read, const Field&>> values(fields.size());
        std::ranges::transform(fields, values.begin(), read);
        return values;
    }
    [[nodiscard]] std::vector<std::pair<std::string, Field>> entries() const;

    /// Records that this field is missing, or holds something that is not allowed.
    void reject() const;

private:
    [[nodiscard]] bool expect(bool isRightType) const;

    const nlohmann::json* value_;
    std::optional<Message>* error_;
    std::string path_;
};

/// What `read` makes of the root Field, unless it meets a bad field on its way.
template <typename T, typename Read>
[[nodiscard]] Result<T> readFields(const nlohmann::json& document, Read read) {
    std::optional<Message> error;
    Result<T> value = read(Field(document, error));
    return error ? std::unexpected(*error) : std::move(value);
}

/// The same for a stored document.
template <typename T, typename Read>
[[nodiscard]] Result<T> readDocument(std::string_view bytes, Format format, Read read) {
    const auto document = openDocument(bytes, format);
    return document ? readFields<T>(*document, read) : std::unexpected(document.error());
}

/// The reverse of Field::keyword().
[[nodiscard]] std::string_view wordOf(const auto& words, auto value) {
    return words.at(static_cast<std::size_t>(value));
}

/// The reverse of Field::each().
[[nodiscard]] nlohmann::ordered_json writeEach(const auto& items, auto write) {
    auto list = nlohmann::ordered_json::array();
    std::ranges::transform(items, std::back_inserter(list), write);
    return list;
}

} // namespace alea::io::detail
