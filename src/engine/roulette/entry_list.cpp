#include "engine/roulette/entry_list.h"

#include "engine/internal/roulette/list_reading.h"
#include "engine/roulette/detail/messages.h"

#include <algorithm>

namespace alea::roulette {
namespace {

std::string quotedName(std::string_view name) {
    std::string cell = "\"";
    for (const char c : name) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

bool readsBackAs(const std::string& text, const std::vector<Entry>& entries, bool hasHeader) {
    const auto list = readList(text);
    return list && list->notes.size() == (hasHeader ? 1 : 0) &&
           std::ranges::equal(list->entries, entries, [](const Entry& a, const Entry& b) {
               return a.name == b.name && a.weight == b.weight;
           });
}

} // namespace

Result<EntryList> readList(std::string_view bytes) {
    const auto table = cutList(bytes);
    auto list = table ? readAs(*table, guessReading(*table)) : std::unexpected(table.error());
    if (!list) {
        return list;
    }
    if (const auto count = std::ssize(list->entries); !kWheelSizes.contains(count)) {
        return refuse(msg::kListLength, {kWheelSizes.min, kWheelSizes.max, count});
    }
    if (const auto wheel = wheelOf(list->entries); !wheel) {
        return std::unexpected(wheel.error());
    }
    return list;
}

std::string writeList(const std::vector<Entry>& entries) {
    std::string names;
    std::string weighted;
    std::string quoted;
    for (const Entry& entry : entries) {
        const bool needsQuotes = entry.name.find_first_of("\",;|") != std::string::npos;
        const std::string weight = ", " + std::to_string(entry.weight) + '\n';
        names += entry.name + '\n';
        weighted += (needsQuotes ? quotedName(entry.name) : entry.name) + weight;
        quoted += quotedName(entry.name) + weight;
    }
    const std::string header = "Name, Weight\n";
    for (const std::string& text : {names, weighted}) {
        if (readsBackAs(text, entries, false)) {
            return text;
        }
    }
    return header + (readsBackAs(header + weighted, entries, true) ? weighted : quoted);
}

} // namespace alea::roulette
