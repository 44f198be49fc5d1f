#include "app/sheet/hero_text.h"

#include "app/common/text.h"
#include "app/sheet/combat/combat_text.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/conditions.h"

#include <QCoreApplication>

#include <algorithm>

namespace alea::app {
namespace {

class HeroText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::HeroText)
};

} // namespace

hero::TalentSearch::Match matchAttribute(const hero::TalentSearch& search,
                                         dsa::Attribute attribute) {
    using enum hero::Language;
    auto best = hero::TalentSearch::Match::None;
    for (const hero::Language language : {English, German, Portuguese}) {
        for (const std::string_view name :
             {hero::attributeName(attribute, language), hero::abbreviation(attribute, language)}) {
            best = std::max(best, matchText(search, QString::fromUtf8(name)));
        }
    }
    return best;
}

hero::TalentSearch::Match matchText(const hero::TalentSearch& search, const QString& text) {
    hero::Talent named;
    named.name = text.toStdString();
    return search.match(named);
}

QString specialisationsText(const hero::Talent& talent, const QString& separator) {
    QStringList names;
    for (const std::string& name : talent.specialisations) {
        names.append(QString::fromStdString(name));
    }
    return names.join(separator);
}

QString talentDetails(const hero::Talent& talent, dsa::Rules rules) {
    QStringList lines{talentText(talent)};
    if (!talent.combat) {
        lines.append(QString::fromStdString(hero::checkAbbreviations(talent, heroLanguage())));
    }
    if (dsa::editionOf(rules).hasSpecialisations && !talent.specialisations.empty()) {
        lines.append(HeroText::tr("Specialised in: %1").arg(specialisationsText(talent)));
    }
    if (dsa::editionOf(rules).hasAptitude && (talent.aptitude || talent.incompetent)) {
        lines.append(talent.aptitude ? HeroText::tr("Aptitude") : HeroText::tr("Incompetent"));
    }
    if (const QString casting = castingText(talent); !casting.isEmpty()) {
        lines.append(casting);
    }
    return lines.join('\n');
}

QStringList burdenTexts(const hero::Hero& hero) {
    QStringList texts;
    if (dsa::editionOf(hero.rules).hasPoints && hero.life.maximum > 0 && hero.life.current <= 0) {
        texts.append(HeroText::tr("Dying"));
    } else if (hero::isIncapacitated(hero)) {
        texts.append(HeroText::tr("Incapacitated"));
    }
    for (const hero::ConditionLevel level : hero::activeConditions(hero)) {
        texts.append(conditionText(level));
    }
    if (const int wounds = hero::woundsOf(hero); wounds > 0) {
        texts.append(woundsText(wounds));
    }
    if (dsa::editionOf(hero.rules).hasEncumbranceFormulas && hero.conditions.encumbrance > 0) {
        //: The encumbrance of DSA 4.1.
        texts.append(HeroText::tr("BE %1").arg(hero.conditions.encumbrance));
    }
    for (const dsa::Attribute attribute : kAttributes) {
        if (const int change = hero.temporaryChanges.at(static_cast<std::size_t>(attribute));
            change != 0) {
            texts.append(abbreviationText(attribute) + QChar(QChar::Nbsp) + signedText(change));
        }
    }
    return texts;
}

} // namespace alea::app
