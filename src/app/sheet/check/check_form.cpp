#include "app/sheet/check/check_form.h"

#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>

namespace alea::app {
namespace {

/// The talent `wanted` if the hero can roll it, or else the first that the hero can.
std::optional<std::string> rollableTalent(const hero::Hero& hero, const std::string& wanted) {
    if (const auto* const talent = hero::talentWithId(hero, wanted); talent && !talent->combat) {
        return wanted;
    }
    const auto first = std::ranges::find(hero.talents, false, &hero::Talent::combat);
    return first == hero.talents.end() ? std::nullopt : std::optional(first->id);
}

/// Where a hero keeps a trait of checks on this talent.
bool& traitOf(hero::Hero& hero, const std::string& talentId, bool dsa::Traits::* trait) {
    hero::Talent& talent = *std::ranges::find(hero.talents, talentId, &hero::Talent::id);
    if (trait == &dsa::Traits::clumsy) {
        return talent.kind == hero::TalentKind::Spell ? hero.wildMagic : hero.clumsy;
    }
    if (trait == &dsa::Traits::fixedMatrix) {
        return hero.fixedMatrix;
    }
    return trait == &dsa::Traits::aptitude ? talent.aptitude : talent.incompetent;
}

} // namespace

CheckForm::CheckForm(QSettings& settings, HeroLibrary& library)
    : settings_(settings), library_(library), inputs_(restoredInputs(settings)) {
    // A talent that no hero has, so that the first one takes its place.
    inputs_.subject = std::string();
    connect(&library, &HeroLibrary::changed, this, &CheckForm::followLibrary);
    followLibrary();
}

hero::Situation CheckForm::situation() const {
    if (std::holds_alternative<BadTrait>(subject())) {
        return {};
    }
    return talent() == nullptr ? hero::Situation{.modifier = inputs_.situation.modifier}
                               : inputs_.situation;
}

const hero::Talent* CheckForm::talent() const {
    const auto* const id = std::get_if<std::string>(&inputs_.subject);
    return id == nullptr ? nullptr : hero::talentWithId(hero(), *id);
}

std::vector<HeroId> CheckForm::opponents() const {
    std::vector<HeroId> ids = library_.partyIds();
    std::erase(ids, library_.currentId());
    return ids;
}

dsa::Traits CheckForm::traits() const {
    return talent() == nullptr ? inputs_.freeTraits : hero::traitsOf(hero(), *talent());
}

void CheckForm::edit(const std::function<void(CheckInputs&)>& change) {
    CheckInputs inputs = inputs_;
    change(inputs);
    if (inputs != inputs_) {
        inputs_ = std::move(inputs);
        rememberInputs(settings_, inputs_);
        emit checkReplaced();
        refresh();
    }
}

Result<void> CheckForm::setTrait(bool dsa::Traits::* trait, bool owned) {
    dsa::Check probe{.rules = hero().rules, .traits = traits()};
    probe.traits.*trait = owned;
    if (auto valid = dsa::validate(probe); !valid && owned) {
        return valid;
    }
    if (talent() == nullptr) {
        edit([&](CheckInputs& inputs) { inputs.freeTraits = probe.traits; });
    } else {
        hero::Hero edited = hero();
        traitOf(edited, talent()->id, trait) = owned;
        emit checkReplaced();
        library_.replaceCurrent(std::move(edited), {[] { return tr("Change trait"); }});
    }
    return {};
}

void CheckForm::setModifier(int modifier) {
    edit([modifier](CheckInputs& inputs) { inputs.situation.modifier = modifier; });
}

void CheckForm::restartTracker() {
    emit checkReplaced();
    library_.replaceCurrent(hero::closeCheck(hero(), talentIdOf(subject())),
                            {[] { return tr("Start check again"); }});
}

bool CheckForm::isCasting() const {
    return talent() != nullptr && talent()->kind != hero::TalentKind::Talent &&
           dsa::editionOf(hero().rules).hasPoints;
}

int CheckForm::cost() const {
    return isCasting() ? costNow_.value_or(talent()->cost) : 0;
}

void CheckForm::setCost(int cost) {
    if (!isCasting() || cost == this->cost()) {
        return;
    }
    if (talent()->cost != 0) {
        costNow_ = cost;
        emit changed();
        return;
    }
    hero::Hero edited = hero();
    std::ranges::find(edited.talents, talent()->id, &hero::Talent::id)->cost = cost;
    library_.replaceCurrent(std::move(edited), {[] { return tr("Change cost"); }});
}

void CheckForm::followLibrary() {
    const bool hasOtherRules = std::exchange(rules_, hero().rules) != hero().rules;
    const bool isOtherHero = std::exchange(heroId_, library_.currentId()) != library_.currentId();
    if (hasOtherRules) {
        inputs_.freeTraits = {};
    }
    for (TypedValues* typed : {&inputs_.freeValues, &inputs_.opposition.typed}) {
        typed->value = std::max(typed->value, dsa::editionOf(rules_).values.min);
    }
    const bool isGone = std::holds_alternative<BadTrait>(subject())
                            ? isOtherHero || badTraitOf(hero(), subject()) == nullptr
                            : std::holds_alternative<std::string>(subject()) && talent() == nullptr;
    if (isGone) {
        const auto first = rollableTalent(hero(), {});
        resetInputs(first ? Subject(*first) : FreeCheck());
    } else if (isOtherHero || hasOtherRules) {
        resetInputs(inputs_.subject);
    }
    refresh();
}

void CheckForm::select(const Subject& subject) {
    if (subject != inputs_.subject) {
        resetInputs(subject);
        refresh();
    }
}

void CheckForm::resetInputs(const Subject& subject) {
    inputs_.subject = subject;
    inputs_.situation = {.talentId = talentIdOf(subject)};
    costNow_.reset();
    resumeTracker();
    inputs_.opposition.talentId = talentIdOf(subject);
    inputs_.opposition.modifier = 0;
    emit checkReplaced();
}

const hero::OpenCheck* CheckForm::openCheck() const {
    return takesOneDie(subject()) ? nullptr : hero::openCheckOn(hero(), talentIdOf(subject()));
}

void CheckForm::resumeTracker() {
    inputs_.mode = CheckMode::Single;
    const hero::OpenCheck* const open = openCheck();
    if (open == nullptr) {
        return;
    }
    inputs_.tries = open->terms.tries;
    inputs_.goal = open->terms.goal;
    CheckInputs cumulative = inputs_;
    cumulative.mode = CheckMode::Cumulative;
    cumulative.situation = open->situation;
    const Result<PreparedCheck> prepared = prepare(cumulative);
    if (prepared && prepared->tracker &&
        prepared->tracker->state.status() == dsa::Cumulative::Status::Running) {
        inputs_ = std::move(cumulative);
    }
}

void CheckForm::followOpponent() {
    Opposition& opposition = inputs_.opposition;
    if (opposition.heroId.isEmpty()) {
        return;
    }
    if (std::ranges::count(opponents(), opposition.heroId) == 0) {
        opposition.heroId.clear();
    } else {
        opposition.talentId =
            rollableTalent(*opponent(opposition.heroId), opposition.talentId).value_or("");
    }
}

Result<PreparedCheck> CheckForm::prepare(const CheckInputs& inputs) const {
    return prepareCheck(hero(), opponent(inputs.opposition.heroId), inputs, openCheck());
}

void CheckForm::refresh() {
    followOpponent();
    prepared_ = prepare(inputs_);
    if (std::exchange(announcedSubject_, inputs_.subject) != inputs_.subject) {
        emit subjectChanged();
    }
    if (std::exchange(announcedSituation_, situation()) != situation()) {
        emit situationChanged();
    }
    emit changed();
}

} // namespace alea::app
