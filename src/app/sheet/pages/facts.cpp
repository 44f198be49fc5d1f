#include "app/sheet/pages/facts.h"

#include "app/sheet/pages/typed_numbers.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/hero/catalogue.h"

#include <QCoreApplication>

#include <variant>

namespace alea::app {
namespace {

using hero::Profile;

struct FactText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::FactText)
};

using NamedFact = hero::Wording Profile::*;
using TypedFact = std::string Profile::*;
using CountedFact = std::optional<int> Profile::*;
using FactMember = std::variant<NamedFact, TypedFact, CountedFact>;

/// In the order of Fact.
constexpr std::array<FactMember, kFactCount> kFactMembers{&Profile::species,
                                                          &Profile::culture,
                                                          &Profile::profession,
                                                          &Profile::adventurePoints,
                                                          &Profile::freeAdventurePoints,
                                                          &Profile::status,
                                                          &Profile::sex,
                                                          &Profile::age,
                                                          &Profile::size,
                                                          &Profile::weight,
                                                          &Profile::hair,
                                                          &Profile::eyes};

constexpr Template kTheAdventurePoints{"facts", QT_TRANSLATE_NOOP("facts", "Adventure points")};

/// Another name leaves the base values as they were: "Thorwaler" is still a human.
void recogniseSpecies(Profile& profile, dsa::Rules rules) {
    const QString typed = QString::fromStdString(profile.species.text);
    for (const auto& [id, name] : hero::knownSpecies(rules)) {
        if (isWording(typed, name)) {
            profile.speciesId = id;
            profile.species = name;
        }
    }
}

} // namespace

QString factLabel(Fact fact) {
    const std::array labels{FactText::tr("Species"), FactText::tr("Culture"),
                            FactText::tr("Profession"), FactText::tr("Adventure points"),
                            //: Adventure points that are not spent yet.
                            FactText::tr("Of them unspent"), FactText::tr("Social status"),
                            FactText::tr("Sex"), FactText::tr("Age"), FactText::tr("Height"),
                            FactText::tr("Weight"), FactText::tr("Hair"), FactText::tr("Eyes")};
    return labels.at(static_cast<std::size_t>(fact));
}

QString factText(const Profile& profile, Fact fact) {
    const FactMember& member = kFactMembers.at(static_cast<std::size_t>(fact));
    if (const auto* named = std::get_if<NamedFact>(&member)) {
        return wordingText(profile.**named).simplified();
    }
    if (const auto* typed = std::get_if<TypedFact>(&member)) {
        return QString::fromStdString(profile.**typed).simplified();
    }
    const std::optional<int> number = profile.*std::get<CountedFact>(member);
    return number ? QString::number(*number) : QString();
}

QStringList factChoices(dsa::Rules rules, Fact fact) {
    QStringList names;
    if (fact == Fact::Species) {
        for (const hero::Species& species : hero::knownSpecies(rules)) {
            names << wordingText(species.name);
        }
    }
    return names;
}

Result<Profile> withFact(const hero::Hero& hero, Fact fact, const QString& text) {
    Profile profile = hero.profile;
    // A translated name that was left alone stays the name of the rules.
    if (text.simplified() == factText(profile, fact)) {
        return profile;
    }
    const std::string tidy = text.simplified().toStdString();
    const FactMember& member = kFactMembers.at(static_cast<std::size_t>(fact));
    if (const auto* named = std::get_if<NamedFact>(&member)) {
        profile.** named = {tidy};
    } else if (const auto* typed = std::get_if<TypedFact>(&member)) {
        profile.** typed = tidy;
    } else if (std::optional<int>& count = profile.*std::get<CountedFact>(member); tidy.empty()) {
        count.reset();
    } else {
        const auto number = typedAmount(Message(kTheAdventurePoints), text, count.value_or(0),
                                        hero::kAdventurePointsRange);
        if (!number) {
            return std::unexpected(number.error());
        }
        count = *number;
    }
    if (fact == Fact::Species) {
        recogniseSpecies(profile, hero.rules);
    }
    return profile;
}

} // namespace alea::app
