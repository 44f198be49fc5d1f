#include "engine/hero/detail/dsa5_names.h"

#include "engine/hero/detail/talent_tables.h"

namespace alea::hero::detail {

const TsvTable& namesTable5() {
    static const TsvTable table("dsa5-names");
    return table;
}

const TsvTable& optionsTable5() {
    static const TsvTable table("dsa5-options");
    return table;
}

const TsvTable& speciesTable5() {
    static const TsvTable table("dsa5-species");
    return table;
}

const TsvTable& techniquesTable5() {
    static const TsvTable table("dsa5-techniques");
    return table;
}

Wording wordingIn(const TsvTable::Row& row) {
    return {std::string(row["german"]), std::string(row["english"])};
}

std::optional<Wording> nameOfId5(std::string_view id, bool female) {
    if (const TableEntry* entry = findEntry(id)) {
        return Wording{entry->talent.name, std::string(entry->english)};
    }
    const auto row = (id.starts_with("CT_") ? techniquesTable5() : namesTable5()).find(id);
    if (!row) {
        return std::nullopt;
    }
    Wording name = wordingIn(row);
    if (female && !row["german_f"].empty()) {
        name.text = row["german_f"];
    }
    if (female && !row["english_f"].empty()) {
        name.english = row["english_f"];
    }
    return name;
}

std::optional<Wording> nameOfOption5(std::string_view id, std::string_view option) {
    const auto row = optionsTable5().find(std::string(id).append("/").append(option));
    return row ? std::optional(wordingIn(row)) : std::nullopt;
}

std::vector<Trait> coreTechniques5() {
    std::vector<Trait> techniques;
    for (const TsvTable::Row& row : techniquesTable5().rows()) {
        if (row["core"] == "yes") {
            techniques.push_back({.id = std::string(row["id"]),
                                  .kind = TraitKind::Technique,
                                  .name = wordingIn(row),
                                  .level = kFirstTechniqueValue});
        }
    }
    return techniques;
}

} // namespace alea::hero::detail
