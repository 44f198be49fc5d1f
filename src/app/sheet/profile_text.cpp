#include "app/sheet/profile_text.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/casting.h"
#include "engine/internal/hero/catalogue.h"
#include "engine/internal/hero/conditions.h"
#include "engine/internal/hero/derived.h"

#include <QCoreApplication>

#include <algorithm>

namespace alea::app {
namespace {

using hero::Derived;
using hero::Pool;

struct ProfileText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::ProfileText)
};

/// Needs a pool other than fate.
Derived maximumOf(Pool pool) {
    switch (pool) {
    case Pool::Astral:
        return Derived::Astral;
    case Pool::Karma:
        return Derived::Karma;
    case Pool::Stamina:
        return Derived::Stamina;
    default:
        return Derived::Life;
    }
}

bool paysFrom(const hero::Hero& hero, Pool pool) {
    return std::ranges::any_of(hero.talents, [pool](const hero::Talent& talent) {
        return talent.kind != hero::TalentKind::Talent && hero::poolOf(talent) == pool;
    });
}

} // namespace

QString wordingText(const hero::Wording& wording) {
    return QString::fromStdString(hero::inLanguage(wording, heroLanguage()));
}

bool isWording(const QString& text, const hero::Wording& wording) {
    const std::string typed = hero::folded(text.simplified().toStdString());
    return !typed.empty() &&
           (typed == hero::folded(wording.text) || typed == hero::folded(wording.english));
}

QString rulesText(dsa::Rules rules) {
    const char* const name = dsa::editionOf(rules).name;
    return name != nullptr ? name : ProfileText::tr("Basic rules");
}

QString originText(const hero::Hero& hero) {
    QStringList parts{wordingText(hero.profile.species), wordingText(hero.profile.profession),
                      rulesText(hero.rules)};
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

QString poolText(Pool pool) {
    //: A hero's pools of points. They stand on a small bar, so keep them short.
    const std::array names{ProfileText::tr("Life"), ProfileText::tr("Astral"),
                           ProfileText::tr("Karma"), ProfileText::tr("Fate points"),
                           ProfileText::tr("Stamina")};
    return names.at(static_cast<std::size_t>(pool));
}

QString poolAbbreviation(Pool pool) {
    //: Fate points, as short as "LeP".
    return pool == Pool::Fate ? ProfileText::tr("Fate") : derivedAbbreviation(maximumOf(pool));
}

QString pointsText(Pool pool, int points) {
    return countText(points) + QChar(QChar::Nbsp) + poolAbbreviation(pool);
}

std::vector<Pool> poolsOf(const hero::Hero& hero) {
    const dsa::Edition& edition = dsa::editionOf(hero.rules);
    if (!edition.hasPoints) {
        return {};
    }
    std::vector<Pool> pools{Pool::Life};
    if (edition.hasStamina) {
        pools.push_back(Pool::Stamina);
    }
    for (const Pool pool : {Pool::Astral, Pool::Karma}) {
        if (hero::pointsOf(hero, pool) != hero::Points() || paysFrom(hero, pool)) {
            pools.push_back(pool);
        }
    }
    if (edition.hasFatePoints) {
        pools.push_back(Pool::Fate);
    }
    return pools;
}

bool isBlessed(const hero::Hero& hero) {
    return paysFrom(hero, Pool::Karma) && !paysFrom(hero, Pool::Astral);
}

QString poolTip(const hero::Hero& hero, Pool pool) {
    const QString sum = pool == Pool::Fate ? poolText(pool) : derivedTip(hero, maximumOf(pool));
    return (sum + '\n' + (pool == Pool::Life ? painText(hero) : QString())).trimmed();
}

QString painText(const hero::Hero& hero) {
    if (!dsa::editionOf(hero.rules).hasConditions || hero.life.maximum == 0) {
        return {};
    }
    //: %1 lists life points, such as "22/15/7/5".
    return ProfileText::tr("Pain at %1").arg(numbersText(hero::painThresholds(hero.life.maximum)));
}

QString derivedAbbreviation(Derived which) {
    // As on every printed sheet, and so the same in each language.
    return QString::fromUtf8(hero::derivedKey(which, dsa::Rules::Dsa5));
}

QString derivedName(Derived which, dsa::Rules rules) {
    if (which == Derived::Encumbrance && dsa::editionOf(rules).hasEncumbranceFormulas) {
        return ProfileText::tr("Encumbrance", "Behinderung, in DSA 4.1");
    }
    const std::array names{ProfileText::tr("Life points"), ProfileText::tr("Stamina points"),
                           ProfileText::tr("Astral points"), ProfileText::tr("Karma points"),
                           //: Seelenkraft.
                           ProfileText::tr("Spirit"),
                           //: Zähigkeit.
                           ProfileText::tr("Toughness"), ProfileText::tr("Magic resistance"),
                           ProfileText::tr("Wound threshold"), ProfileText::tr("Initiative"),
                           ProfileText::tr("Speed"), ProfileText::tr("Dodge"),
                           //: Rüstungsschutz.
                           ProfileText::tr("Protection"), ProfileText::tr("Encumbrance")};
    return names.at(static_cast<std::size_t>(which));
}

QString derivedTip(const hero::Hero& hero, Derived which) {
    const hero::Derivation sum = hero::derive(hero, which, heroLanguage());
    QStringList lines{derivedName(which, hero.rules) + ' ' +
                      (sum.value ? countText(*sum.value) : "?")};
    for (const auto& [label, amount] : sum.terms) {
        lines << signedText(amount) + '\t' + toText(label);
    }
    if (!sum.value) {
        lines << ProfileText::tr("The rules cannot tell this yet. Enter it while editing.");
    } else if (const auto now = hero::currentValue(hero, which); now && now != sum.value) {
        lines << ProfileText::tr("With conditions now %1").arg(countText(*now));
    }
    return lines.join('\n');
}

std::vector<Derived> glanceValuesOf(const hero::Hero& hero) {
    std::vector<Derived> values;
    std::ranges::copy_if(
        hero::derivedValuesOf(hero.rules), std::back_inserter(values),
        [](Derived which) { return which > Derived::Karma && which != Derived::Encumbrance; });
    return values;
}

QString glanceText(const hero::Hero& hero, Derived which) {
    const std::optional<int> value = hero::currentValue(hero, which);
    return derivedAbbreviation(which) + QChar(QChar::Nbsp) + (value ? countText(*value) : "?");
}

QString groupTitle(hero::TalentGroup group) {
    //: Groups of talents.
    const std::array titles{
        ProfileText::tr("Physical"),       ProfileText::tr("Social"),
        ProfileText::tr("Nature"),         ProfileText::tr("Knowledge"),
        ProfileText::tr("Craft"),          ProfileText::tr("Languages and scripts"),
        ProfileText::tr("Gifts and lore"), ProfileText::tr("Other talents"),
        ProfileText::tr("Combat talents"), ProfileText::tr("Spells"),
        ProfileText::tr("Rituals"),        ProfileText::tr("Liturgies"),
        ProfileText::tr("Ceremonies")};
    return titles.at(static_cast<std::size_t>(group));
}

QString traitsTitle(hero::TraitKind kind) {
    const std::array titles{ProfileText::tr("Advantages"),
                            ProfileText::tr("Disadvantages"),
                            ProfileText::tr("Bad traits"),
                            ProfileText::tr("Special abilities"),
                            ProfileText::tr("Combat techniques"),
                            ProfileText::tr("Cantrips"),
                            ProfileText::tr("Blessings"),
                            ProfileText::tr("Languages"),
                            ProfileText::tr("Scripts")};
    return titles.at(static_cast<std::size_t>(kind));
}

QString traitText(const hero::Trait& trait, dsa::Rules rules) {
    return toText(hero::describe(trait, rules, heroLanguage())).simplified();
}

QString traitName(hero::Trait trait, dsa::Rules rules) {
    trait.level = 0;
    return traitText(trait, rules);
}

QString castingText(const hero::Talent& talent) {
    QStringList parts{talent.cost > 0 ? pointsText(hero::poolOf(talent), talent.cost) : QString(),
                      resistanceText(talent.details.resistedBy)};
    parts.removeAll(QString());
    return talent.kind == hero::TalentKind::Talent ? QString() : parts.join(" · ");
}

QString resistanceText(hero::Resistance resistance) {
    constexpr std::array kValues{Derived::Spirit, Derived::Toughness, Derived::MagicResistance};
    return resistance == hero::Resistance::None
               ? QString()
               : derivedAbbreviation(kValues.at(static_cast<std::size_t>(resistance) - 1));
}

QString coinName(std::size_t coin) {
    const std::array names{ProfileText::tr("Ducats"), ProfileText::tr("Silverthalers"),
                           ProfileText::tr("Halers"), ProfileText::tr("Kreutzers")};
    return names.at(coin);
}

QString weightText(const mpz_class& weight, int decimals) {
    //: The unit of weight in DSA.
    return ProfileText::tr("%1 Stein")
        .arg(decimalText(mpq_class(weight) / hero::kWeightUnit, decimals));
}

QString armourText(const hero::Armour& armour) {
    return QString("RS %1 · BE %2")
        .arg(decimalText(mpq_class(armour.protection) / hero::kArmourUnit),
             decimalText(mpq_class(armour.encumbrance) / hero::kArmourUnit));
}

QString gearTitle(const hero::Hero& hero) {
    mpz_class weight;
    for (const hero::Item& item : hero.profile.gear) {
        weight += mpz_class(item.weight.value_or(0)) * item.amount;
    }
    return ProfileText::tr("Gear") + (weight == 0 ? QString() : " · " + weightText(weight, 2));
}

} // namespace alea::app
