#include "app/check/check_controller.h"

#include "app/check/check_messages.h"
#include "app/common/context.h"

#include <QDateTime>

#include <algorithm>

namespace alea::app {
namespace {

/// Older entries fall out of the log, which every step of the undo stack holds a copy of.
constexpr std::size_t kLongestLog = 500;

/// The talent `wanted` if the hero can roll it, or else the first that the hero can.
std::optional<std::string> rollableTalent(const hero::Hero& hero, const std::string& wanted) {
    if (const auto* const talent = hero::talentWithId(hero, wanted); talent && !talent->combat) {
        return wanted;
    }
    const auto first = std::ranges::find(hero.talents, false, &hero::Talent::combat);
    return first == hero.talents.end() ? std::nullopt : std::optional(first->id);
}

std::string talentIdOf(const Subject& subject) {
    const auto* const id = std::get_if<std::string>(&subject);
    return id == nullptr ? std::string() : *id;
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

CheckController::CheckController(Context& context, QObject* parent)
    : QObject(parent), settings_(context.settings()), hero_(std::make_shared<hero::Hero>()),
      inputs_(restoredInputs(settings_)), outlook_(outlookOf(*hero_, inputs_, {})) {
    context.keepSeeded(generator_, "check", this);
}

void CheckController::setHero(const QString& id, SharedHero hero) {
    if (id == heroId_ && (hero == hero_ || *hero == *hero_)) {
        return;
    }
    const bool isNew = id != heroId_ || hero->rules != hero_->rules;
    if (hero->rules != hero_->rules) {
        inputs_.freeTraits = {};
    }
    for (TypedValues* typed : {&inputs_.freeValues, &inputs_.opposition.typed}) {
        typed->value = std::max(typed->value, dsa::valueRange(hero->rules).min);
    }
    Subject subject = heroId_.isEmpty() ? Subject(std::string()) : inputs_.subject;
    heroId_ = id;
    hero_ = std::move(hero);

    if (const auto* const talentId = std::get_if<std::string>(&subject);
        talentId != nullptr && hero::talentWithId(*hero_, *talentId) == nullptr) {
        const auto first = rollableTalent(*hero_, {});
        subject = first ? Subject(*first) : FreeCheck();
    }
    if (isNew || subject != inputs_.subject) {
        resetInputs(subject);
    }
    refresh();
}

void CheckController::setOpponents(std::vector<SharedHero> heroes) {
    if (heroes != others_) {
        others_ = std::move(heroes);
        refresh();
    }
}

hero::Situation CheckController::situation() const {
    return talent() == nullptr ? hero::Situation{.modifier = inputs_.situation.modifier}
                               : inputs_.situation;
}

const hero::Talent* CheckController::talent() const {
    const auto* const id = std::get_if<std::string>(&inputs_.subject);
    return id == nullptr ? nullptr : hero::talentWithId(*hero_, *id);
}

std::vector<CheckController::SharedHero> CheckController::opponents() const {
    std::vector<SharedHero> heroes = others_;
    std::erase_if(heroes, [&](const SharedHero& other) { return other->rules != hero_->rules; });
    return heroes;
}

dsa::Traits CheckController::traits() const {
    return talent() == nullptr ? inputs_.freeTraits : hero::traitsOf(*hero_, *talent());
}

const Play* CheckController::play() const {
    const auto standing = std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& step) {
        return !step.entry || (!hero_->log.empty() && hero_->log.back() == *step.entry &&
                               hero_->log.size() == step.logSize);
    });
    return standing == steps_.rend() ? nullptr : &standing->play;
}

bool CheckController::hasFatePoint() const {
    return isFree() || hero_->fate.current > 0;
}

void CheckController::edit(const std::function<void(CheckInputs&)>& change) {
    CheckInputs inputs = inputs_;
    change(inputs);
    if (inputs != inputs_) {
        inputs_ = std::move(inputs);
        rememberInputs(settings_, inputs_);
        steps_.clear();
        refresh();
    }
}

Result<void> CheckController::setTrait(bool dsa::Traits::* trait, bool owned) {
    dsa::Check probe{.rules = hero_->rules, .traits = traits()};
    probe.traits.*trait = owned;
    if (auto valid = dsa::validate(probe); !valid && owned) {
        return valid;
    }
    if (talent() == nullptr) {
        edit([&](CheckInputs& inputs) { inputs.freeTraits = probe.traits; });
    } else {
        hero::Hero edited = *hero_;
        traitOf(edited, talent()->id, trait) = owned;
        steps_.clear();
        editHero(std::move(edited), [] { return tr("Change trait"); });
    }
    return {};
}

void CheckController::setCost(int cost) {
    if (talent() != nullptr && talent()->cost != cost) {
        hero::Hero edited = *hero_;
        std::ranges::find(edited.talents, talent()->id, &hero::Talent::id)->cost = cost;
        editHero(std::move(edited), [] { return tr("Change cost"); });
    }
}

Result<void> CheckController::roll(const QString& faces, const QString& opponentFaces) {
    if (!outlook_) {
        return std::unexpected(outlook_.error());
    }
    return settle(
        Play::begin(*outlook_, faces.toStdString(), opponentFaces.toStdString(), generator_));
}

Result<void> CheckController::takeRoutine() {
    if (!outlook_ || !outlook_->routine) {
        return refuse(refusal::kNoRoutine);
    }
    return settle(Play::byRoutine(*outlook_));
}

Result<void> CheckController::advance(std::size_t choice, const QString& faces) {
    const Play* const current = play();
    if (current == nullptr || current->next() == Play::Next::Nothing) {
        return refuse(refusal::kNothingToReroll);
    }
    if (current->next() == Play::Next::Incompetence) {
        return settle(current->advance(choice, faces.toStdString(), generator_));
    }

    const bool byAptitude = current->next() == Play::Next::Aptitude;
    auto edited = byAptitude || isFree() ? *hero_ : hero::spendFatePoint(*hero_);
    if (!edited) {
        return std::unexpected(edited.error());
    }
    const auto after = current->advance(choice, faces.toStdString(), generator_);
    if (!after) {
        return std::unexpected(after.error());
    }
    edited->log.back() = entryFor(*after);
    steps_.push_back({*after, edited->log.back(), edited->log.size()});
    editHero(*std::move(edited),
             [byAptitude] { return byAptitude ? tr("Use aptitude") : tr("Spend fate point"); });
    return {};
}

Result<void> CheckController::waiveAptitude() {
    const auto kept =
        play() == nullptr ? refuse(refusal::kNothingToReroll) : play()->waiveAptitude();
    if (!kept) {
        return std::unexpected(kept.error());
    }
    steps_.push_back({*kept, hero_->log.back(), hero_->log.size()});
    emit changed();
    return {};
}

Result<void> CheckController::payCost() {
    auto edited =
        talent() == nullptr ? refuse(refusal::kPickATalent) : hero::payCost(*hero_, *talent());
    if (!edited) {
        return std::unexpected(edited.error());
    }
    editHero(*std::move(edited), [] { return tr("Pay cost"); });
    return {};
}

void CheckController::restartTracker() {
    hero::Hero edited = *hero_;
    for (hero::LogEntry& entry : edited.log) {
        if (isTracked(entry)) {
            entry.tracked.reset();
        }
    }
    steps_.clear();
    editHero(std::move(edited), [] { return tr("Start check again"); });
}

void CheckController::takeBack(std::size_t entry) {
    editHero(hero::takeBack(*hero_, entry), [] { return tr("Take back check"); });
}

void CheckController::select(const Subject& subject) {
    if (subject != inputs_.subject) {
        resetInputs(subject);
        refresh();
    }
}

void CheckController::resetInputs(const Subject& subject) {
    inputs_.subject = subject;
    inputs_.situation = {.talentId = talentIdOf(subject)};
    resumeTracker();
    inputs_.opposition.talentId = talentIdOf(subject);
    inputs_.opposition.modifier = 0;
    steps_.clear();
}

Result<void> CheckController::settle(const Result<Play>& play) {
    if (!play) {
        return std::unexpected(play.error());
    }
    if (play->next() == Play::Next::Incompetence) {
        steps_ = {{*play}};
        emit changed();
        return {};
    }

    hero::Hero edited = *hero_;
    if (edited.log.size() >= kLongestLog) {
        edited.log.erase(edited.log.begin());
    }
    edited.log.push_back(entryFor(*play));
    steps_ = {{*play, edited.log.back(), edited.log.size()}};
    editHero(std::move(edited), [] { return tr("Make check"); });
    return {};
}

hero::LogEntry CheckController::entryFor(const Play& play) const {
    using Kind = hero::LogEntry::Kind;
    hero::LogEntry entry = play.toEntry();
    entry.time = QDateTime::currentSecsSinceEpoch();
    entry.spentFatePoint = play.usedFatePoint() && !isFree();
    if (talent() != nullptr) {
        entry.talentId = talent()->id;
        entry.talentName = talent()->name;
    }
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&inputs_.subject)) {
        entry.kind = Kind::Attribute;
        entry.attribute = *attribute;
    } else if (inputs_.mode == CheckMode::Single) {
        entry.kind = play.dice().empty() ? Kind::Routine : Kind::Single;
    } else {
        entry.kind = inputs_.mode == CheckMode::Opposed ? Kind::Opposed : Kind::Cumulative;
    }
    if (entry.kind == Kind::Cumulative) {
        entry.tracked = {inputs_.tries, inputs_.goal};
    }
    return entry;
}

void CheckController::editHero(hero::Hero hero, const LiveText& what) {
    const SharedHero edited = std::make_shared<const hero::Hero>(std::move(hero));
    hero_ = edited;
    refresh();
    emit heroEdited(*edited, what);
}

void CheckController::followOpponent() {
    Opposition& opposition = inputs_.opposition;
    if (opposition.hero == nullptr) {
        return;
    }
    const std::vector<SharedHero> heroes = opponents();
    if (std::ranges::count(heroes, opposition.hero) == 0) {
        const auto edited = std::ranges::find(heroes, opposition.hero->name, &hero::Hero::name);
        opposition.hero = edited == heroes.end() ? nullptr : *edited;
    }
    if (opposition.hero != nullptr) {
        opposition.talentId = rollableTalent(*opposition.hero, opposition.talentId).value_or("");
    }
}

void CheckController::refresh() {
    followOpponent();
    outlook_ = outlookOf(*hero_, inputs_, triesSoFar());
    if (std::exchange(announcedSubject_, inputs_.subject) != inputs_.subject) {
        emit subjectChanged();
    }
    if (std::exchange(announcedSituation_, situation()) != situation()) {
        emit situationChanged();
    }
    emit changed();
}

bool CheckController::isFree() const {
    return std::holds_alternative<FreeCheck>(inputs_.subject);
}

bool CheckController::isTracked(const hero::LogEntry& entry) const {
    return entry.tracked && entry.rules == hero_->rules &&
           !std::holds_alternative<dsa::Attribute>(inputs_.subject) &&
           entry.talentId == talentIdOf(inputs_.subject);
}

std::vector<dsa::Outcome> CheckController::triesSoFar() const {
    std::vector<dsa::Outcome> tries;
    for (const hero::LogEntry& entry : hero_->log) {
        if (isTracked(entry)) {
            tries.push_back(hero::outcomeOf(entry));
        }
    }
    return tries;
}

void CheckController::resumeTracker() {
    inputs_.mode = CheckMode::Single;
    const auto& log = hero_->log;
    const auto last = std::find_if(log.rbegin(), log.rend(),
                                   [this](const auto& entry) { return isTracked(entry); });
    if (last == log.rend()) {
        return;
    }
    inputs_.tries = last->tracked->tries;
    inputs_.goal = last->tracked->goal;
    CheckInputs cumulative = inputs_;
    cumulative.mode = CheckMode::Cumulative;
    const Result<Outlook> outlook = outlookOf(*hero_, cumulative, triesSoFar());
    if (outlook && outlook->tracker &&
        outlook->tracker->state.status() == dsa::Cumulative::Status::Running) {
        inputs_ = std::move(cumulative);
    }
}

} // namespace alea::app
