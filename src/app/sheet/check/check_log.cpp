#include "app/sheet/check/check_log.h"

#include <QDateTime>

namespace alea::app {
namespace {

/// Older entries fall out of the log, which every step of the undo stack holds a copy of.
constexpr std::size_t kLongestLog = 500;

} // namespace

bool isTracked(const hero::LogEntry& entry, const hero::Hero& hero, const Subject& subject) {
    return entry.tracked && entry.rules == hero.rules &&
           !std::holds_alternative<dsa::Attribute>(subject) &&
           entry.talentId == talentIdOf(subject);
}

std::vector<dsa::CheckOutcome> triesSoFar(const hero::Hero& hero, const Subject& subject) {
    std::vector<dsa::CheckOutcome> tries;
    for (const hero::LogEntry& entry : hero.log) {
        if (isTracked(entry, hero, subject)) {
            tries.push_back(hero::outcomeOf(entry));
        }
    }
    return tries;
}

hero::LogEntry CheckLog::entryFor(const CheckRoll& roll) const {
    using Kind = hero::LogEntry::Kind;
    const CheckInputs& inputs = form_.inputs();
    hero::LogEntry entry = roll.toEntry();
    entry.time = QDateTime::currentSecsSinceEpoch();
    entry.spentFatePoint = roll.usedFatePoint() && !form_.isFree();
    if (const hero::Talent* const talent = form_.talent()) {
        entry.talentId = talent->id;
        entry.talentName = talent->name;
    }
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&inputs.subject)) {
        entry.kind = Kind::Attribute;
        entry.attribute = *attribute;
    } else if (inputs.mode == CheckMode::Single) {
        entry.kind = roll.dice().empty() ? Kind::Routine : Kind::Single;
    } else {
        entry.kind = inputs.mode == CheckMode::Opposed ? Kind::Opposed : Kind::Cumulative;
    }
    if (entry.kind == Kind::Cumulative) {
        entry.tracked = {inputs.tries, inputs.goal};
    }
    return entry;
}

std::size_t CheckLog::nextSize() const {
    const std::size_t size = form_.hero().log.size();
    return size < kLongestLog ? size + 1 : size;
}

void CheckLog::add(hero::LogEntry entry) {
    hero::Hero edited = form_.hero();
    edited.log.push_back(std::move(entry));
    if (edited.log.size() > nextSize()) {
        edited.log.erase(edited.log.begin());
    }
    library_.replaceCurrent(std::move(edited), {[] { return tr("Make check"); }});
}

void CheckLog::amend(hero::Hero hero, hero::LogEntry entry, bool byAptitude) {
    hero.log.back() = std::move(entry);
    library_.replaceCurrent(std::move(hero), {[byAptitude] {
                                return byAptitude ? tr("Use aptitude") : tr("Spend fate point");
                            }});
}

void CheckLog::takeBack(std::size_t entry) {
    library_.replaceCurrent(hero::takeBack(form_.hero(), entry),
                            {[] { return tr("Take back check"); }});
}

void CheckLog::restartTracker() {
    hero::Hero edited = form_.hero();
    for (hero::LogEntry& entry : edited.log) {
        if (isTracked(entry, edited, form_.subject())) {
            entry.tracked.reset();
        }
    }
    emit trackerRestarted();
    library_.replaceCurrent(std::move(edited), {[] { return tr("Start check again"); }});
}

} // namespace alea::app
