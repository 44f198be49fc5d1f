#include "app/sheet/party_controller.h"

#include "app/common/context.h"
#include "app/sheet/words.h"
#include "engine/hero/hero_check.h"
#include "engine/internal/big_integer.h"

#include <algorithm>
#include <unordered_set>

namespace alea::app {
namespace {

constexpr QLatin1String kAbsentKey("sheet/absentHeroes");

/// The same odds with every pass worth 1, so that a group's total counts who passed.
dsa::Odds passOrFail(const dsa::Odds& odds) {
    const int passes = static_cast<int>(internal::toInt64(odds.success().ways()));
    using enum dsa::Outcome::Kind;
    return dsa::Odds({{{Failure, 0}, odds.total() - passes}, {{Pass, 1}, passes}});
}

} // namespace

PartyController::PartyController(Context& context, const HeroLibrary& library, QObject* parent)
    : QObject(parent), context_(context), library_(library) {
    context.keepSeeded(generator_, "party", this);
    for (const HeroId& id : context.settings().value(kAbsentKey).toStringList()) {
        seats_[id].present = false;
    }
    connect(&library, &HeroLibrary::changed, this, &PartyController::followLibrary);
}

std::vector<PartyController::Choice> PartyController::choices(const QString& query) const {
    using Match = hero::TalentSearch::Match;
    struct Found {
        Match match;
        std::string order;
        Choice choice;
    };
    const hero::TalentSearch search(query.toStdString());
    std::vector<Found> found;
    for (const dsa::Attribute attribute : kAttributes) {
        if (const Match match = matchAttribute(search, attribute); match != Match::None) {
            found.push_back({match, {}, {attribute, attributeText(attribute)}});
        }
    }
    std::unordered_set<std::string_view> seen;
    for (const HeroId& id : memberIds()) {
        for (const hero::Talent& talent : library_.find(id)->talents) {
            const bool isNew = !talent.combat && seen.insert(talent.id).second;
            if (const Match match = isNew ? search.match(talent) : Match::None;
                match != Match::None) {
                const QString name = talentText(talent);
                found.push_back({match, hero::folded(name.toStdString()), {talent.id, name}});
            }
        }
    }
    std::ranges::stable_sort(found, [](const Found& a, const Found& b) {
        return std::tie(b.match, a.order) < std::tie(a.match, b.order);
    });
    std::vector<Choice> sorted(found.size());
    std::ranges::transform(found, sorted.begin(), &Found::choice);
    return sorted;
}

QString PartyController::subjectName() const {
    if (const auto* attribute = std::get_if<dsa::Attribute>(&subject_)) {
        return attributeText(*attribute);
    }
    for (const HeroId& id : memberIds()) {
        if (const auto* talent =
                hero::talentWithId(*library_.find(id), std::get<std::string>(subject_))) {
            return talentText(*talent);
        }
    }
    return {};
}

void PartyController::open(const hero::CheckSubject& subject) {
    open_ = true;
    setSubject(subject);
    emit choicesChanged();
}

void PartyController::close() {
    open_ = false;
}

void PartyController::setSubject(const hero::CheckSubject& subject) {
    if (subject != subject_ || result_.rules != library_.current()->rules) {
        subject_ = subject;
        modifier_ = 0;
        goal_.reset();
        for (auto& [id, seat] : seats_) {
            seat = {.present = seat.present, .modifier = 0, .dice = {}};
        }
    }
    refresh();
}

void PartyController::setModifier(int modifier) {
    modifier_ = modifier;
    refresh();
}

void PartyController::setGoal(int goal) {
    goal_ = goal;
    refresh();
}

void PartyController::setSeat(const HeroId& id, const PartySeat& seat) {
    seats_[id] = seat;
    QStringList absent;
    for (const auto& [hero, each] : seats_) {
        if (!each.present && library_.find(hero)) {
            absent.append(hero);
        }
    }
    context_.settings().setValue(kAbsentKey, absent);
    refresh();
}

void PartyController::rollForAll() {
    const bool anew = std::ranges::none_of(result_.rows, &PartyRow::awaitsDice);
    for (const PartyRow& row : result_.rows) {
        if (anew ? row.takesDice() : row.awaitsDice()) {
            const auto roll = hero::rollMember(member(row.id), subject_, generator_);
            seats_[row.id].dice = roll ? numbersText(roll->faces, ' ') : QString();
        }
    }
    refresh();
}

void PartyController::clearDice() {
    for (auto& [id, seat] : seats_) {
        seat.dice.clear();
    }
    refresh();
}

void PartyController::followLibrary() {
    if (!open_) {
        return;
    }
    // Other rules bring another party, who may know nothing of this talent.
    setSubject(subjectName().isEmpty() ? hero::CheckSubject(kAttributes.front()) : subject_);
    emit choicesChanged();
}

void PartyController::refresh() {
    std::vector<HeroId> ids = memberIds();
    const auto absent =
        std::ranges::stable_partition(ids, [this](const HeroId& id) { return seats_[id].present; });
    std::vector<hero::PartyMember> members;
    std::transform(ids.begin(), absent.begin(), std::back_inserter(members),
                   [this](const HeroId& id) { return member(id); });
    const hero::PartyOdds odds = hero::partyOdds(members, subject_).value();

    result_ = {};
    result_.rules = library_.current()->rules;
    result_.subject = subject_;
    result_.modifier = modifier_;
    result_.otherRules = static_cast<int>(library_.ids().size() - ids.size());
    for (const std::size_t place : odds.ranking) {
        const HeroId& id = ids[place];
        PartyRow& row = result_.rows.emplace_back(id, library_.find(id), seats_[id]);
        if (const auto& own = odds.members[place]) {
            row.chance = own->success();
        } else {
            row.chance = std::unexpected(own.error());
        }
        if (const auto able = hero::canTry(members[place], subject_); row.counts() && !able) {
            row.obstacle = able.error();
        }
        if (row.takesDice() && !row.seat.dice.isEmpty()) {
            row.roll = hero::judgeMember(members[place], subject_, row.seat.dice.toStdString());
        }
    }
    for (const HeroId& id : absent) {
        result_.rows.emplace_back(id, library_.find(id), seats_[id]);
    }
    addTotals(odds);
    addTally();
    emit changed();
}

void PartyController::addTotals(const hero::PartyOdds& odds) {
    result_.counted = static_cast<int>(std::ranges::count_if(result_.rows, &PartyRow::counts));
    result_.allPass = odds.group.allPass;
    result_.anyPasses = odds.group.anyPasses;
    result_.addsResults =
        result_.rules != dsa::Rules::Basic && std::holds_alternative<std::string>(subject_);
    if (result_.addsResults) {
        result_.atLeast = odds.group.atLeast;
    } else {
        std::vector<dsa::Odds> passes;
        for (const auto& own : odds.members) {
            if (own) {
                passes.push_back(passOrFail(*own));
            }
        }
        result_.atLeast = dsa::groupOdds(passes).atLeast;
    }
    result_.goal = goal_.value_or(
        std::max(1, result_.addsResults ? result_.counted : (result_.counted + 1) / 2));
    if (result_.goal < std::ssize(result_.atLeast)) {
        result_.reachesGoal = result_.atLeast[static_cast<std::size_t>(result_.goal)];
    }
}

void PartyController::addTally() {
    std::vector<dsa::Outcome> outcomes;
    for (const PartyRow& row : result_.rows) {
        if (row.roll && *row.roll) {
            outcomes.push_back((*row.roll)->outcome);
        }
    }
    if (!outcomes.empty()) {
        const auto unable = std::ranges::count_if(
            result_.rows, [](const PartyRow& row) { return row.obstacle.has_value(); });
        outcomes.resize(outcomes.size() + static_cast<std::size_t>(unable));
    }
    PartyTally& tally = result_.tally;
    tally.rolled = static_cast<int>(outcomes.size());
    tally.passed = static_cast<int>(std::ranges::count_if(outcomes, &dsa::Outcome::passed));
    tally.total = result_.addsResults ? dsa::groupTotal(outcomes) : tally.passed;
    if (!tally.total || tally.rolled == result_.counted) {
        tally.reachesGoal = tally.total >= result_.goal;
    }
}

std::vector<HeroId> PartyController::memberIds() const {
    std::vector<HeroId> ids = library_.ids();
    std::erase_if(ids, [this](const HeroId& id) {
        return library_.find(id)->rules != library_.current()->rules;
    });
    return ids;
}

hero::PartyMember PartyController::member(const HeroId& id) {
    return {library_.find(id).get(), modifier_ + seats_[id].modifier};
}

} // namespace alea::app
