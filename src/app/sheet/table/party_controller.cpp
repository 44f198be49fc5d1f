#include "app/sheet/table/party_controller.h"

#include "app/common/context.h"
#include "app/sheet/check/check_log.h"
#include "app/sheet/hero_text.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>
#include <unordered_set>

namespace alea::app {
namespace {

constexpr QLatin1String kAbsentKey("sheet/absentHeroes");

/// Needs a member who can try the check.
hero::LogEntry groupEntry(const hero::PartyMember& member, const hero::CheckSubject& subject,
                          const hero::MemberRoll& roll, hero::Moment now) {
    const hero::Hero& hero = *member.hero;
    hero::LogEntry entry;
    if (const auto* attribute = std::get_if<dsa::Attribute>(&subject)) {
        entry = checkEntry(hero::attributeCheck(hero, *attribute, member.modifier), roll.faces,
                           roll.outcome, now);
        entry.kind = hero::LogEntry::Kind::Attribute;
        entry.attribute = *attribute;
    } else {
        const hero::Talent& talent = *hero::talentWithId(hero, std::get<std::string>(subject));
        entry = checkEntry(hero::talentCheck(hero, talent, {.modifier = member.modifier})->check,
                           roll.faces, roll.outcome, now);
        entry.talentId = talent.id;
        entry.talentName = talent.name;
    }
    entry.details.inGroup = true;
    return entry;
}

/// The size of the log if it has no such entry.
std::size_t placeInLog(const hero::Hero& hero, std::optional<hero::Moment> moment) {
    return static_cast<std::size_t>(std::ranges::find(hero.log, moment, hero::momentOf) -
                                    hero.log.begin());
}

} // namespace

PartyController::PartyController(Context& context, HeroLibrary& library, QObject* parent)
    : QObject(parent), context_(context), library_(library) {
    context.keepSeeded(generator_, "party", this);
    for (const HeroId& id : context.settings().value(kAbsentKey).toStringList()) {
        absent_.insert(id);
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
    return subjectTalent() == nullptr ? QString() : talentText(*subjectTalent());
}

void PartyController::open(const hero::CheckSubject& subject) {
    open_ = true;
    setSubject(subject);
    emit choicesChanged();
}

void PartyController::close() {
    open_ = false;
}

std::vector<HeroId> PartyController::presentIds() const {
    std::vector<HeroId> ids = library_.ids();
    std::erase_if(ids, [this](const HeroId& id) { return !isPresent(id); });
    return ids;
}

void PartyController::setPresent(const HeroId& id, bool present) {
    absent_.insert(id);
    std::erase_if(absent_, [&](const HeroId& each) {
        return (present && each == id) || !library_.find(each);
    });
    context_.settings().setValue(kAbsentKey, QStringList(absent_.begin(), absent_.end()));
    refresh();
    emit presenceChanged();
}

std::vector<dsa::Rules> PartyController::ruleSets() const {
    std::set<dsa::Rules> sets{library_.current()->rules};
    for (const HeroId& id : presentIds()) {
        sets.insert(library_.find(id)->rules);
    }
    return {sets.rbegin(), sets.rend()};
}

void PartyController::setRules(dsa::Rules rules) {
    const std::vector<HeroId> ids = presentIds();
    const auto first = std::ranges::find(
        ids, rules, [this](const HeroId& id) { return library_.find(id)->rules; });
    if (first != ids.end() && rules != library_.current()->rules) {
        library_.select(*first);
    }
}

void PartyController::setSubject(const hero::CheckSubject& subject) {
    if (subject != subject_ || result_.terms.rules != library_.current()->rules) {
        subject_ = subject;
        modifier_ = 0;
        goal_.reset();
        seats_.clear();
    }
    refresh();
}

void PartyController::setModifier(int modifier) {
    if (std::exchange(modifier_, modifier) != modifier) {
        clearDice();
    }
}

void PartyController::setOwnModifier(const HeroId& id, int modifier) {
    if (seats_[id].modifier != modifier) {
        (seats_[id] = {}).modifier = modifier;
        refresh();
    }
}

void PartyController::setSecret(bool secret) {
    secret_ = secret;
    clearDice();
}

void PartyController::clearDice() {
    for (auto& [id, seat] : seats_) {
        seat = {seat.modifier, {}, {}, {}};
    }
    refresh();
}

void PartyController::setGoal(std::optional<int> goal) {
    goal_ = goal;
    refresh();
}

void PartyController::setDice(const HeroId& id, const QString& dice) {
    PartySeat& seat = seats_[id];
    if (dice == seat.dice) {
        return;
    }
    seat.dice = dice;
    seat.roll.reset();
    if (!dice.isEmpty()) {
        seat.roll = hero::judgeMember(member(id), subject_, dice.toStdString());
    }
    hero::Hero hero = *library_.find(id);
    if (const std::size_t old = placeInLog(hero, std::exchange(seat.logged, {}));
        old < hero.log.size()) {
        hero = hero::takeBack(std::move(hero), old);
    }
    commit({{id, stateOf(withRollLogged(id, std::move(hero)))}});
}

void PartyController::rollForAll() {
    const bool anew = std::ranges::none_of(result_.rows, &PartyRow::awaitsDice);
    std::vector<HeroLibrary::Change> changes;
    for (const PartyRow& row : result_.rows) {
        if (anew ? row.takesDice() : row.awaitsDice()) {
            const auto roll = hero::rollMember(member(row.id), subject_, generator_);
            seats_[row.id] = {
                row.seat.modifier, roll ? numbersText(roll->faces, ' ') : "", roll, {}};
            changes.push_back({row.id, stateOf(withRollLogged(row.id, *row.hero))});
        }
    }
    commit(std::move(changes));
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
    std::erase_if(ids, [this](const HeroId& id) { return !isPresent(id); });
    std::vector<hero::PartyMember> members(ids.size());
    std::ranges::transform(ids, members.begin(), [this](const HeroId& id) { return member(id); });
    const hero::PartyOdds odds = hero::partyOdds(members, subject_).value();

    const dsa::Rules rules = library_.current()->rules;
    result_ = {};
    static_cast<hero::PartyTotals&>(result_) = hero::partyTotals(odds, rules, subject_, goal_);
    result_.terms = std::holds_alternative<dsa::Attribute>(subject_)
                        ? CheckTerms{rules, CheckTerms::On::Attribute}
                        : termsOf(rules, subjectTalent());
    result_.subject = subject_;
    result_.modifier = modifier_;
    std::vector<dsa::CheckOutcome> rolled;
    std::size_t unable = 0;
    for (std::size_t place = 0; place < ids.size(); ++place) {
        const hero::Hero& hero = *members[place].hero;
        PartySeat& seat = seats_[ids[place]];
        const auto& own = odds.members[place];
        // Dice go with their entry when that is taken back or undone.
        if (!own || (seat.logged && placeInLog(hero, seat.logged) == hero.log.size())) {
            seat = {seat.modifier, {}, {}, {}};
        }
        PartyRow& row = result_.rows.emplace_back(ids[place], library_.find(ids[place]), seat,
                                                  own ? Result<Probability>(own->success())
                                                      : std::unexpected(own.error()));
        if (seat.roll && *seat.roll) {
            rolled.push_back((*seat.roll)->outcome);
        } else if (const auto able = hero::canTry(members[place], subject_); own && !able) {
            row.obstacle = able.error();
            ++unable;
        }
    }
    result_.tally = hero::partyTally(result_, std::move(rolled), unable);
    emit changed();
}

hero::Hero PartyController::withRollLogged(const HeroId& id, hero::Hero hero) {
    PartySeat& seat = seats_[id];
    if (secret_ || !seat.roll || !*seat.roll) {
        return hero;
    }
    seat.logged = library_.nextMoment();
    return hero::logCheck(std::move(hero),
                          groupEntry(member(id), subject_, **seat.roll, *seat.logged));
}

void PartyController::commit(std::vector<HeroLibrary::Change> changes) {
    library_.changeInPlace(std::move(changes), {[] { return tr("Group check"); }});
    refresh();
}

const hero::Talent* PartyController::subjectTalent() const {
    for (const HeroId& id : library_.partyIds()) {
        if (const auto* talent =
                hero::talentWithId(*library_.find(id), std::get<std::string>(subject_))) {
            return talent;
        }
    }
    return nullptr;
}

hero::PartyMember PartyController::member(const HeroId& id) {
    return {library_.find(id).get(), modifier_ + seats_[id].modifier};
}

} // namespace alea::app
