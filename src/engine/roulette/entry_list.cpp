#include "engine/roulette/entry_list.h"

#include "engine/internal/decoding.h"
#include "engine/roulette/detail/list/columns.h"
#include "engine/roulette/detail/list/face_table.h"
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

bool readsBackAs(const std::string& text, const std::vector<Entry>& entries) {
    const auto list = readList(text);
    return list && std::ranges::equal(list->entries, entries, [](const Entry& a, const Entry& b) {
               return a.name == b.name && a.weight == b.weight;
           });
}

} // namespace

Result<EntryList> readList(std::string_view bytes) {
    const auto text = internal::decodeText(bytes);
    if (!text) {
        return std::unexpected(text.error());
    }
    if (text->contains('\0')) {
        return refuse(msg::kListNotText);
    }
    const auto sheet = detail::splitRows(*text);
    if (!sheet) {
        return std::unexpected(sheet.error());
    }
    auto list =
        detail::isFaceTable(*sheet) ? detail::readFaceTable(*sheet) : detail::readColumns(*sheet);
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
    for (const Entry& entry : entries) {
        const bool needsQuotes = entry.name.find_first_of("\",;|") != std::string::npos ||
                                 detail::headingOf(entry.name) == detail::Heading::Total;
        names += entry.name + '\n';
        weighted += (needsQuotes ? quotedName(entry.name) : entry.name) + ", " +
                    std::to_string(entry.weight) + '\n';
    }
    if (readsBackAs(names, entries)) {
        return names;
    }
    return readsBackAs(weighted, entries) ? weighted : "Name, Weight\n" + weighted;
}

} // namespace alea::roulette
