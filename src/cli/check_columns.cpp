#include "cli/check_columns.h"

#include "engine/hero/names.h"

#include <algorithm>
#include <array>

namespace alea::cli {
namespace {

using ColumnKind = CheckColumns::Kind;

// In hero::folded() form.
constexpr auto kValueHeadings = std::to_array<std::string_view>(
    {"v", "value", "talent value", "skill value", "skill rating", "sr", "taw", "zfw", "fw", "wert",
     "talentwert", "fertigkeitswert", "valor"});
constexpr auto kLabelHeadings = std::to_array<std::string_view>(
    {"name", "nome", "talent", "talento", "skill", "pericia", "hero", "held", "heroi", "note",
     "notes", "notiz", "nota", "comment", "kommentar", "comentario"});

bool namesAttribute(std::string_view heading) {
    using enum hero::Language;
    for (std::size_t index = 0; index < dsa::kAttributeCount; ++index) {
        const auto attribute = static_cast<dsa::Attribute>(index);
        for (const hero::Language language : {English, German, Portuguese}) {
            if (heading == hero::folded(hero::abbreviation(attribute, language)) ||
                heading == hero::folded(hero::attributeName(attribute, language))) {
                return true;
            }
        }
    }
    return false;
}

ColumnKind kindOfHeading(std::string_view written) {
    const std::string heading = hero::folded(written);
    if (std::ranges::count(kValueHeadings, heading) > 0) {
        return ColumnKind::Value;
    }
    if (std::ranges::count(kLabelHeadings, heading) > 0) {
        return ColumnKind::Label;
    }
    if (heading.empty()) {
        return ColumnKind::Unheaded;
    }
    return namesAttribute(heading) ? ColumnKind::Attribute : ColumnKind::Unknown;
}

} // namespace

CheckColumns::CheckColumns(std::span<const std::string_view> headings, bool inCells) {
    std::ranges::transform(headings, std::back_inserter(kinds_), kindOfHeading);
    if (!inCells && std::ranges::count(kinds_, Kind::Attribute) != 3) {
        kinds_.clear();
    }
}

std::optional<std::size_t> valueAmong(std::span<const ColumnKind> kinds) {
    if (std::ranges::count(kinds, ColumnKind::Value) == 1) {
        return std::ranges::find(kinds, ColumnKind::Value) - kinds.begin();
    }
    if (std::ranges::count(kinds, ColumnKind::Attribute) == 3) {
        return std::ranges::find_if(kinds,
                                    [](ColumnKind kind) { return kind != ColumnKind::Attribute; }) -
               kinds.begin();
    }
    return std::nullopt;
}

} // namespace alea::cli
