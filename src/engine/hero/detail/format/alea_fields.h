#pragma once

#include "engine/hero/detail/format/alea_schema.h"

// Keys that may be absent. Leaving out what is usual keeps a file short to read, and quick to load.
namespace alea::hero::detail {

using io::detail::wordOf;
using io::detail::writeEach;

/// Most keys are absent, and this spares them the path that Field builds for its messages.
[[nodiscard]] inline bool holds(const Field& object, const char* key) {
    const nlohmann::json& value = object.raw();
    if (!value.is_object()) {
        if (object.exists()) {
            object.reject();
        }
        return false;
    }
    const auto found = value.find(key);
    return found != value.end() && !found->is_null();
}

[[nodiscard]] inline std::optional<int> integerAt(const Field& object, const char* key,
                                                  Range range) {
    return holds(object, key) ? std::optional(object[key].integer(range)) : std::nullopt;
}

[[nodiscard]] inline std::string textAt(const Field& object, const char* key) {
    return holds(object, key) ? object[key].text() : std::string();
}

template <typename Enum>
[[nodiscard]] Enum wordAt(const Field& object, const char* key, const auto& words) {
    return holds(object, key) ? object[key].template keyword<Enum>(words) : Enum{};
}

[[nodiscard]] auto listAt(const Field& object, const char* key, auto read) {
    return holds(object, key) ? object[key].each(read) : decltype(object.each(read))();
}

[[nodiscard]] inline std::vector<int> integersAt(const Field& object, const char* key,
                                                 Range range) {
    return listAt(object, key, [range](const Field& item) { return item.integer(range); });
}

void readFlags(const Field& object, auto& owner, const auto& keys) {
    for (const auto& key : keys) {
        owner.*key.member = holds(object, key.name) && object[key.name].boolean();
    }
}

void readNumbers(const Field& object, auto& owner, const auto& keys) {
    for (const auto& key : keys) {
        owner.*key.member = integerAt(object, key.name, key.range).value_or(0);
    }
}

template <typename T>
void putUnlessUsual(JsonObject& object, std::string_view key, const T& value, const T& usual = {}) {
    if (value != usual) {
        object[std::string(key)] = value;
    }
}

inline void putOptional(JsonObject& object, const char* key, std::optional<int> value) {
    if (value) {
        object[key] = *value;
    }
}

/// The first word is the usual one.
void putWord(JsonObject& object, const char* key, const auto& words, auto value) {
    putUnlessUsual(object, key, wordOf(words, value), words[0]);
}

void putList(JsonObject& object, const char* key, const auto& list) {
    if (!list.empty()) {
        object[key] = list;
    }
}

void putList(JsonObject& object, const char* key, const auto& list, auto write) {
    if (!list.empty()) {
        object[key] = writeEach(list, write);
    }
}

void putMembers(JsonObject& object, const auto& owner, const auto& keys) {
    for (const auto& key : keys) {
        putUnlessUsual(object, key.name, owner.*key.member);
    }
}

} // namespace alea::hero::detail
