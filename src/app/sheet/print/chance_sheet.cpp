#include "app/sheet/print/chance_sheet.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/names.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::app {
namespace {

QString attributeLine(const hero::Hero& hero) {
    QStringList parts;
    for (std::size_t i = 0; i < hero.attributes.size(); ++i) {
        parts.append(abbreviationText(static_cast<dsa::Attribute>(i)) + ' ' +
                     QString::number(hero.attributes[i]));
    }
    return parts.join("     ");
}

QString assumptionsOf(const hero::Hero& hero) {
    if (!dsa::editionOf(hero.rules).hasModifiers) {
        return ChanceSheet::tr("Basic rules. The chance to pass, without temporary changes.");
    }
    return ChanceSheet::tr(
               "%1. The chance to pass at each modifier, with traits and encumbrance %2, without "
               "specialisations, conditions and temporary changes.")
        .arg(dsa::editionOf(hero.rules).name)
        .arg(hero.conditions.encumbrance);
}

ChanceSheet::Row chanceRow(const hero::Hero& hero, const hero::Talent& talent) {
    ChanceSheet::Row row;
    row.name = talentText(talent).simplified();
    row.value = decimalText(talent.value);
    row.check = QString::fromStdString(hero::checkAbbreviations(talent, heroLanguage()));
    for (const int modifier : dsa::editionOf(hero.rules).printedModifiers) {
        const auto chance = hero::quickChance(hero, talent, {.modifier = modifier});
        if (!chance) {
            row.remark = ChanceSheet::tr("Depends on the attributes picked");
            break;
        }
        row.cells.push_back({percentText(*chance), chance->toDouble()});
    }
    return row;
}

} // namespace

ChanceSheet::ChanceSheet(const hero::Hero& hero)
    : title(QString::fromStdString(hero.name).simplified()), attributes(attributeLine(hero)),
      assumptions(assumptionsOf(hero)) {
    for (const int modifier : dsa::editionOf(hero.rules).printedModifiers) {
        if (modifier == 0) {
            columns.push_back(
                {!dsa::editionOf(hero.rules).hasModifiers ? tr("Chance") : "0", {}, true});
        } else {
            columns.push_back({signedText(modifier), modifierWord(hero.rules, modifier)});
        }
    }

    // In the order of hero::TalentKind.
    sections = {{tr("Talents"), {}}, {tr("Spells"), {}}, {tr("Liturgies"), {}}};
    const hero::Hero atRest = hero::rested(hero);
    for (const hero::Talent& talent : atRest.talents) {
        if (!talent.combat) {
            sections[static_cast<std::size_t>(talent.kind)].rows.push_back(
                chanceRow(atRest, talent));
        }
    }
    std::erase_if(sections, [](const Section& section) { return section.rows.empty(); });
    for (Section& section : sections) {
        std::ranges::stable_sort(
            section.rows, {}, [](const Row& row) { return hero::folded(row.name.toStdString()); });
    }
}

} // namespace alea::app
