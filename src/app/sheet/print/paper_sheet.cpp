#include "app/sheet/print/paper_sheet.h"

#include "app/common/text.h"
#include "app/sheet/hero_text.h"
#include "app/sheet/pages/entry_text.h"
#include "app/sheet/pages/facts.h"
#include "app/sheet/pages/page_contents.h"
#include "app/sheet/portrait.h"
#include "app/sheet/profile_text.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/derived.h"

namespace alea::app {
namespace {

QString factsLine(const hero::Profile& profile) {
    QStringList parts;
    for (std::size_t place = 0; place < kFactCount; ++place) {
        const auto fact = static_cast<Fact>(place);
        const QString text = factText(profile, fact);
        if (fact != Fact::Species && fact != Fact::Profession && !text.isEmpty()) {
            parts << factLabel(fact) + ": " + text;
        }
    }
    return parts.join(" · ");
}

/// "BE", "BE?" where it is the game master's call, or "BE×2" and "BE−1" in 4.1.
QString encumbranceMark(const hero::EncumbranceRule& rule) {
    using enum hero::EncumbranceRule::Applies;
    if (rule.applies == Never) {
        return {};
    }
    return "BE" + (rule.factor == 1 ? QString() : u'×' + countText(rule.factor)) +
           (rule.offset == 0 ? QString() : signedText(rule.offset)) +
           (rule.applies == Optional ? "?" : "");
}

PaperSheet::Line paperLine(const hero::Hero& hero, Entry entry) {
    const EntryText text = entryText(hero, entry);
    PaperSheet::Line line{text.name, text.check, text.detail, text.value, {}};
    if (text.inUse == true) {
        line.name = PaperSheet::tr("%1, in use").arg(line.name);
    }
    if (entry.kind != Entry::Kind::Talent) {
        return line;
    }
    const hero::Talent& talent = hero.talents[entry.index];
    if (!talent.specialisations.empty()) {
        line.name += " (" + specialisationsText(talent, ", ").simplified() + ')';
    }
    if (talent.details.modifier != 0) {
        line.name += ' ' + signedText(talent.details.modifier);
    }
    if (line.detail.isEmpty() && dsa::editionOf(hero.rules).hasModifiers) {
        line.detail = encumbranceMark(talent.encumbrance);
    }
    if (const auto chance = hero::quickChance(hero, talent, {})) {
        line.chance = wholePercentText(*chance);
    }
    return line;
}

/// The header has the derived values, and a free check is nothing to print.
void addBlocks(std::vector<PaperSheet::Part>& parts, const hero::Hero& hero, SheetPage page) {
    for (const auto& [title, entries] : groupsOn(page, hero, false)) {
        const Entry::Kind kind = entries.front().kind;
        if (kind == Entry::Kind::Derived || kind == Entry::Kind::FreeCheck) {
            continue;
        }
        const bool hasChecks = kind == Entry::Kind::Talent;
        if (parts.empty() || parts.back().hasChecks != hasChecks) {
            parts.push_back({hasChecks, {}});
        }
        PaperSheet::Block& block = parts.back().blocks.emplace_back(title);
        for (const Entry entry : entries) {
            block.lines.push_back(paperLine(hero, entry));
        }
    }
}

} // namespace

PaperSheet::PaperSheet(const hero::Hero& hero)
    : title(QString::fromStdString(hero.name).simplified()), origin(originText(hero)),
      facts(factsLine(hero.profile)), portrait(portraitImage(hero.profile.portrait)) {
    const hero::Hero atRest = hero::rested(hero);
    for (const dsa::Attribute attribute : kAttributes) {
        attributes.push_back(
            {abbreviationText(attribute), countText(hero::currentAttribute(atRest, attribute))});
    }
    for (const hero::Derived which : hero::derivedValuesOf(hero.rules)) {
        if (which > hero::Derived::Karma) {
            const std::optional<int> value = hero::derive(atRest, which, heroLanguage()).value;
            derived.push_back({derivedAbbreviation(which), value ? countText(*value) : QString()});
        }
    }
    for (const hero::Pool pool : poolsOf(hero)) {
        const int maximum = hero::pointsOf(hero, pool).maximum;
        pools.push_back({poolText(pool), maximum == 0 ? QString() : countText(maximum),
                         pool == hero::Pool::Life ? painText(hero) : QString()});
    }
    if (dsa::editionOf(hero.rules).hasConditions) {
        using enum hero::Condition;
        for (const hero::Condition each : {Pain, Stupor, Fear, Confusion, Paralysis, Rapture}) {
            conditions << conditionName(each);
        }
    }
    for (const SheetPage page : pagesOf(atRest, false)) {
        if (page != SheetPage::Notes) {
            addBlocks(parts, atRest, page);
        }
    }
    if (!hero.profile.notes.empty()) {
        notes = noteLines(hero);
    }
}

} // namespace alea::app
