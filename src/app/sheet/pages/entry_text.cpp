#include "app/sheet/pages/entry_text.h"

#include "app/common/text.h"
#include "app/sheet/hero_text.h"
#include "app/sheet/pages/facts.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/hero/derived.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

struct EntryWords {
    Q_DECLARE_TR_FUNCTIONS(alea::app::EntryWords)
};

void describeTalent(EntryText& text, const hero::Talent& talent) {
    if (!talent.combat) {
        text.check = QString::fromStdString(hero::checkAbbreviations(talent, heroLanguage()));
    }
    // As on a paper sheet of 4.1, or a narrow column would cut off the language itself.
    text.name.remove("Sprachen kennen ").replace("Lesen/Schreiben ", "L/S ");
    text.detail = castingText(talent);
    text.value = countText(talent.value);
}

void describeDerived(EntryText& text, const hero::Hero& hero, hero::Derived which) {
    const hero::Derivation sum = hero::derive(hero, which, heroLanguage());
    text.detail = derivedAbbreviation(which);
    if (sum.byTheRules && sum.byTheRules != sum.value) {
        //: Beside a derived value that the player has overridden.
        text.detail += " · " + EntryWords::tr("rules: %1").arg(countText(*sum.byTheRules));
    }
    text.value = sum.value ? countText(*sum.value) : "?";
}

void describeItem(EntryText& text, const hero::Item& item) {
    text.detail =
        item.armour ? armourText(*item.armour) : QString::fromStdString(item.place).simplified();
    text.value = countText(item.amount);
    if (item.armour || item.initiative != 0) {
        text.inUse = item.inUse;
    }
}

QString itemTip(const hero::Item& item) {
    QStringList lines{QString::fromStdString(item.name), QString::fromStdString(item.place)};
    if (item.weight) {
        lines << EntryWords::tr("%1 each").arg(weightText(*item.weight));
    }
    if (item.armour) {
        lines << armourText(*item.armour);
    }
    if (item.initiative != 0) {
        lines << "INI " + signedText(item.initiative);
    }
    if (item.armour || item.initiative != 0) {
        lines << EntryWords::tr("It counts while it is ticked.");
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

QString entryName(const hero::Hero& hero, Entry entry) {
    switch (entry.kind) {
    case Entry::Kind::Talent:
        return talentText(hero.talents[entry.index]).simplified();
    case Entry::Kind::Attribute:
        return attributeText(kAttributes.at(entry.index));
    case Entry::Kind::FreeCheck:
        return EntryWords::tr("Free check");
    case Entry::Kind::Trait: {
        const hero::Trait& trait = hero.profile.traits[entry.index];
        return hasOwnValue(trait) ? traitName(trait, hero.rules) : traitText(trait, hero.rules);
    }
    case Entry::Kind::Derived:
        return derivedName(static_cast<hero::Derived>(entry.index), hero.rules);
    case Entry::Kind::Item:
        return QString::fromStdString(hero.profile.gear[entry.index].name).simplified();
    case Entry::Kind::Coin:
        return coinName(entry.index);
    case Entry::Kind::Fact:
        return factLabel(static_cast<Fact>(entry.index));
    case Entry::Kind::Note:
        return noteLines(hero).value(static_cast<qsizetype>(entry.index)).simplified();
    }
    return {};
}

EntryText entryText(const hero::Hero& hero, Entry entry) {
    EntryText text{entryName(hero, entry)};
    switch (entry.kind) {
    case Entry::Kind::Talent:
        describeTalent(text, hero.talents[entry.index]);
        break;
    case Entry::Kind::Attribute:
        text.value = countText(hero::currentAttribute(hero, kAttributes.at(entry.index)));
        break;
    case Entry::Kind::Trait:
        if (const hero::Trait& trait = hero.profile.traits[entry.index]; hasOwnValue(trait)) {
            text.value = countText(trait.level);
        } else if (trait.kind == hero::TraitKind::Cantrip) {
            text.detail = pointsText(hero::Pool::Astral, 1);
        } else if (trait.kind == hero::TraitKind::Blessing) {
            text.detail = pointsText(hero::Pool::Karma, 1);
        }
        break;
    case Entry::Kind::Derived:
        describeDerived(text, hero, static_cast<hero::Derived>(entry.index));
        break;
    case Entry::Kind::Item:
        describeItem(text, hero.profile.gear[entry.index]);
        break;
    case Entry::Kind::Coin:
        text.value = countText(hero.profile.purse.at(entry.index));
        break;
    case Entry::Kind::Fact:
        text.value = factText(hero.profile, static_cast<Fact>(entry.index));
        break;
    default:
        break;
    }
    return text;
}

QString entryTip(const hero::Hero& hero, Entry entry) {
    switch (entry.kind) {
    case Entry::Kind::Talent:
        return talentDetails(hero.talents[entry.index], hero.rules);
    case Entry::Kind::FreeCheck:
        return EntryWords::tr("A check on values that you type, with no hero");
    case Entry::Kind::Derived:
        return derivedTip(hero, static_cast<hero::Derived>(entry.index));
    case Entry::Kind::Item:
        return itemTip(hero.profile.gear[entry.index]);
    case Entry::Kind::Coin:
        return EntryWords::tr("Click the number, and type -7, +3 or a new one.");
    case Entry::Kind::Fact:
        return entryText(hero, entry).value;
    default:
        return entryName(hero, entry);
    }
}

QString searchedText(const hero::Hero& hero, Entry entry) {
    QString name = entryName(hero, entry);
    switch (entry.kind) {
    case Entry::Kind::Trait:
        // In German too, as talents are.
        return name + ' ' + QString::fromStdString(hero.profile.traits[entry.index].name.text);
    case Entry::Kind::Derived:
        return derivedAbbreviation(static_cast<hero::Derived>(entry.index)) + ' ' + name;
    case Entry::Kind::Item:
        return name + ' ' + QString::fromStdString(hero.profile.gear[entry.index].place);
    case Entry::Kind::Fact:
        return name + ' ' + entryText(hero, entry).value;
    default:
        return name;
    }
}

QStringList noteLines(const hero::Hero& hero) {
    return QString::fromStdString(hero.profile.notes).split('\n');
}

bool hasOwnValue(const hero::Trait& trait) {
    return trait.kind == hero::TraitKind::BadTrait || trait.kind == hero::TraitKind::Technique;
}

} // namespace alea::app
