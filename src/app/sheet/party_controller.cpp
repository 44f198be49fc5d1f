#include "app/sheet/party_controller.h"

#include "app/common/context.h"
#include "app/sheet/hero_text.h"
#include "engine/hero/hero_check.h"

#include <algorithm>
#include <unordered_set>

namespace alea::app {
namespace {

constexpr QLatin1String kAbsentKey("sheet/absentHeroes");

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
    for (const HeroId& id : library_.partyIds()) {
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
    for (const HeroId& id : library_.partyIds()) {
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
    std::vector<HeroId> ids = library_.partyIds();
    const auto absent =
        std::ranges::stable_partition(ids, [this](const HeroId& id) { return seats_[id].present; });
    std::vector<hero::PartyMember> members;
    std::transform(ids.begin(), absent.begin(), std::back_inserter(members),
                   [this](const HeroId& id) { return member(id); });
    const hero::PartyOdds odds = hero::partyOdds(members, subject_).value();

    const dsa::Rules rules = library_.current()->rules;
    result_ = {};
    static_cast<hero::PartyTotals&>(result_) = hero::partyTotals(odds, rules, subject_, goal_);
    result_.rules = rules;
    result_.subject = subject_;
    result_.modifier = modifier_;
    result_.otherRules = static_cast<int>(library_.ids().size() - ids.size());
    std::vector<dsa::CheckOutcome> rolled;
    std::size_t unable = 0;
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
            ++unable;
        }
        if (row.takesDice() && !row.seat.dice.isEmpty()) {
            row.roll = hero::judgeMember(members[place], subject_, row.seat.dice.toStdString());
        }
        if (row.roll && *row.roll) {
            rolled.push_back((*row.roll)->outcome);
        }
    }
    for (const HeroId& id : absent) {
        result_.rows.emplace_back(id, library_.find(id), seats_[id]);
    }
    result_.tally = hero::partyTally(result_, std::move(rolled), unable);
    emit changed();
}

hero::PartyMember PartyController::member(const HeroId& id) {
    return {library_.find(id).get(), modifier_ + seats_[id].modifier};
}

} // namespace alea::app
