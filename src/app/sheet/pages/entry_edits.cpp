#include "app/sheet/pages/entry_edits.h"

#include "app/sheet/pages/entry_text.h"
#include "app/sheet/pages/facts.h"
#include "app/sheet/pages/typed_numbers.h"
#include "engine/hero/names.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/derived.h"
#include "engine/internal/hero/purse.h"

namespace alea::app {
namespace {

constexpr Template kTheValue{"entries", QT_TRANSLATE_NOOP("entries", "The value")};
constexpr Template kTheAmount{"entries", QT_TRANSLATE_NOOP("entries", "The amount")};
constexpr Template kTooPoor{"entries",
                            QT_TRANSLATE_NOOP("entries", "The whole purse holds less than that.")};

Result<void> applyIfRead(const auto& read, const auto& apply) {
    if (!read) {
        return std::unexpected(read.error());
    }
    apply(*read);
    return {};
}

/// "+2" raises a value. "-2" sets it, since values go below 0.
Result<int> typedValue(const QString& text, int before, Range range) {
    return text.trimmed().startsWith('+')
               ? typedAmount(Message(kTheValue), text, before, range)
               : parseInteger(Message(kTheValue), text.toStdString(), range);
}

Result<hero::Purse> typedPurse(hero::Purse purse, std::size_t coin, const QString& text) {
    const bool pays = text.trimmed().startsWith('-') || text.trimmed().startsWith(u'−');
    const int before = purse.at(coin);
    const int most = hero::kCoinsRange.max;
    const Result<int> count =
        typedAmount(Message(kTheAmount), text, before, {pays ? before - most : 0, most});
    if (!count) {
        return std::unexpected(count.error());
    }
    if (!pays) {
        purse[coin] = *count;
        return purse;
    }
    const std::optional<hero::Purse> rest = hero::payFrom(purse, coin, before - *count);
    return rest ? Result<hero::Purse>(*rest) : refuse(kTooPoor);
}

} // namespace

bool takesValue(const hero::Hero& hero, Entry entry, bool editing) {
    switch (entry.kind) {
    case Entry::Kind::Item:
    case Entry::Kind::Coin:
        return true;
    case Entry::Kind::Talent:
        return editing && hero.talents[entry.index].details.rolledOn.empty();
    case Entry::Kind::Trait:
        return editing && hasOwnValue(hero.profile.traits[entry.index]);
    case Entry::Kind::Derived:
    case Entry::Kind::Fact:
        return editing;
    default:
        return false;
    }
}

Result<void> enterValue(HeroEditor editor, Entry entry, const QString& text) {
    const hero::Hero& hero = editor.hero();
    const std::size_t place = entry.index;
    switch (entry.kind) {
    case Entry::Kind::Talent:
        return applyIfRead(
            typedValue(text, hero.talents[place].value, dsa::editionOf(hero.rules).values),
            [&, id = hero.talents[place].id](int value) { editor.setTalentValue(id, value); });
    case Entry::Kind::Trait:
        return applyIfRead(
            typedValue(text, hero.profile.traits[place].level, hero::kTraitLevelRange),
            [&](int level) {
                hero::Trait trait = hero.profile.traits[place];
                trait.level = level;
                editor.saveTrait(place, trait);
            });
    case Entry::Kind::Derived: {
        const auto which = static_cast<hero::Derived>(place);
        if (text.trimmed().isEmpty()) {
            editor.setDerived(which, std::nullopt);
            return {};
        }
        const int before = hero::derive(hero, which, hero::Language::English).value.value_or(0);
        return applyIfRead(typedValue(text, before, hero::derivedRange(which, hero.rules)),
                           [&](int value) { editor.setDerived(which, value); });
    }
    case Entry::Kind::Item: {
        hero::Item item = hero.profile.gear[place];
        return applyIfRead(typedAmount(Message(kTheAmount), text, item.amount, hero::kAmountRange),
                           [&](int amount) {
                               item.amount = amount;
                               editor.saveItem(place, item);
                           });
    }
    case Entry::Kind::Coin:
        return applyIfRead(typedPurse(hero.profile.purse, place, text),
                           [&](const hero::Purse& purse) { editor.setPurse(purse); });
    case Entry::Kind::Fact:
        return applyIfRead(withFact(hero, static_cast<Fact>(place), text),
                           [&](const hero::Profile& profile) { editor.setProfile(profile); });
    default:
        return {};
    }
}

bool hasForm(Entry entry) {
    using enum Entry::Kind;
    return entry.kind == Talent || entry.kind == Trait || entry.kind == Item;
}

void removeEntry(HeroEditor editor, Entry entry) {
    if (entry.kind == Entry::Kind::Talent) {
        editor.removeTalent(std::string(editor.hero().talents[entry.index].id));
    } else if (entry.kind == Entry::Kind::Trait) {
        editor.removeTrait(entry.index);
    } else if (entry.kind == Entry::Kind::Item) {
        editor.removeItem(entry.index);
    }
}

void toggleUse(HeroEditor editor, Entry item) {
    hero::Item toggled = editor.hero().profile.gear[item.index];
    toggled.inUse = !toggled.inUse;
    editor.saveItem(item.index, toggled);
}

} // namespace alea::app
