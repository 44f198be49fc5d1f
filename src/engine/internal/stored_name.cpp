#include "engine/internal/stored_name.h"

#include <nlohmann/json.hpp>

#include <tuple>

namespace alea::internal {

std::string storedName(std::string_view bytes) {
    using nlohmann::json;
    std::string name;
    bool isNext = false;
    const auto watch = [&](int depth, json::parse_event_t event, const json& value) {
        if (isNext && value.is_string()) {
            name = value.get<std::string>();
        }
        isNext = depth == 1 && event == json::parse_event_t::key && value == "name";
        // The parser tells only of values inside what is kept.
        return depth == 0 || isNext;
    };
    std::ignore = json::parse(bytes, watch, false);
    return name;
}

} // namespace alea::internal
