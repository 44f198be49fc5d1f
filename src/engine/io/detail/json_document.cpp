#include "engine/io/detail/json_document.h"

#include "engine/internal/decoding.h"
#include "engine/io/detail/messages.h"

#include <limits>

namespace alea::io::detail {
namespace {

using nlohmann::json;

/// The quote that ends the string which opens at `at`. It is searched for, since a portrait is one
/// long string.
std::size_t closingQuote(std::string_view text, std::size_t at) {
    while ((at = text.find('"', at + 1)) != std::string_view::npos) {
        const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
        if (backslashes % 2 == 0) {
            return at;
        }
    }
    return text.size();
}

/// Counts the brackets outside strings. The parser has no limit of its own, and a callback that
/// gave it one would take as long as parsing again.
bool nestsTooDeep(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
        const char byte = text[at];
        if (byte == '"') {
            at = closingQuote(text, at);
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '[' || byte == '{') {
            if (++depth > kMaxNesting) {
                return true;
            }
        }
    }
    return false;
}

Message syntaxFault(std::string_view text, std::size_t byte) {
    if (byte > text.size()) {
        return Message(msg::kCutShort);
    }
    const std::size_t lineEnd = std::min(text.find('\n', byte), text.size());
    return {internal::isUtf8(text.substr(0, lineEnd)) ? msg::kBadJson : msg::kNotUtf8,
            {1 + std::ranges::count(text.substr(0, byte), '\n')}};
}

} // namespace

Result<json> parseJson(std::string_view text) {
    if (trimmed(text).empty()) {
        return refuse(msg::kEmptyFile);
    }
    if (nestsTooDeep(text)) {
        return refuse(msg::kTooDeep, {kMaxNesting});
    }
    try {
        return json::parse(text);
    } catch (const json::parse_error& error) {
        return std::unexpected(syntaxFault(text, error.byte));
    } catch (const json::out_of_range& overflow) {
        return refuse(msg::kSystemError, {overflow.what()});
    }
}

Result<json> openDocument(std::string_view bytes, Format format) {
    auto document = parseJson(bytes);
    if (!document) {
        return document;
    }

    std::optional<Message> error;
    const Field root(*document, error);
    if (root["format"].text() != format.name) {
        return refuse(msg::kWrongFormat, {format.name});
    }
    const int version = root["version"].integer({1, std::numeric_limits<int>::max()});
    if (error) {
        return std::unexpected(*error);
    }
    if (version > format.version) {
        return refuse(msg::kNewerVersion, {version, format.version});
    }
    return document;
}

std::string writeDocument(Format format, const nlohmann::ordered_json& body) {
    nlohmann::ordered_json document{{"format", format.name}, {"version", format.version}};
    document.update(body);
    return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

Field::Field(const json& value, std::optional<Message>& error, std::string path)
    : value_(&value), error_(&error), path_(std::move(path)) {}

Field Field::operator[](std::string_view key) const {
    static const json missing;
    if (exists() && !value_->is_object()) {
        reject();
    }
    const auto found = value_->find(key);
    return {found == value_->end() ? missing : *found, *error_,
            (path_.empty() ? "" : path_ + '.') + std::string(key)};
}

bool Field::exists() const {
    return !value_->is_null();
}

int Field::integer(Range range) const {
    const bool isHuge =
        value_->is_number_unsigned() && !std::in_range<std::int64_t>(value_->get<std::uint64_t>());
    if (!expect(value_->is_number_integer() && !isHuge)) {
        return range.min;
    }
    const auto value = value_->get<std::int64_t>();
    if (range.contains(value)) {
        return static_cast<int>(value);
    }
    if (!*error_) {
        *error_ = checkRange({msg::kFieldName, {path_}}, value, range).error();
    }
    return range.min;
}

bool Field::boolean() const {
    return expect(value_->is_boolean()) && value_->get<bool>();
}

std::string Field::text() const {
    return expect(value_->is_string()) ? value_->get<std::string>() : std::string();
}

std::vector<Field> Field::items() const {
    std::vector<Field> items;
    if (expect(value_->is_array())) {
        for (const json& item : *value_) {
            items.emplace_back(item, *error_, path_ + '[' + std::to_string(items.size()) + ']');
        }
    }
    return items;
}

std::vector<std::pair<std::string, Field>> Field::entries() const {
    std::vector<std::pair<std::string, Field>> entries;
    if (expect(value_->is_object())) {
        for (const auto& entry : value_->items()) {
            entries.emplace_back(entry.key(), (*this)[entry.key()]);
        }
    }
    return entries;
}

void Field::reject() const {
    if (!*error_) {
        *error_ = Message(exists() ? msg::kBadField : msg::kMissingField, {path_});
    }
}

bool Field::expect(bool isRightType) const {
    if (!isRightType) {
        reject();
    }
    return isRightType;
}

} // namespace alea::io::detail
