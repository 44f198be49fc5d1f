#include "app/sheet/check/check_roller.h"

#include "app/common/context.h"
#include "app/sheet/check/check_log.h"
#include "app/sheet/check/check_messages.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>

namespace alea::app {
namespace {

using Next = CheckRoll::Next;

/// Whether an entry is still of the same dice, whatever was paid or refilled since.
bool isSameRoll(const hero::LogEntry& now, hero::LogEntry then) {
    const int extraPoints = then.details.extraPoints;
    const hero::Moment moment = hero::momentOf(then);
    then.details = now.details;
    return now == then && now.details.extraPoints == extraPoints && hero::momentOf(now) == moment;
}

QString stepName(Next step) {
    if (step == Next::ExtraPoints) {
        return CheckRoller::tr("Add a critical's points");
    }
    return step == Next::Aptitude ? CheckRoller::tr("Use aptitude")
                                  : CheckRoller::tr("Spend fate point");
}

} // namespace

CheckRoller::CheckRoller(Context& context, HeroLibrary& library, const CheckForm& form)
    : library_(library), form_(form), started_(library.nextMoment()) {
    context.keepSeeded(generator_, "check", this);
    connect(&form, &CheckForm::checkReplaced, this, [this] { steps_.clear(); });
}

const CheckRoll* CheckRoller::current() const {
    const Step* const step = standingStep();
    return step == nullptr ? nullptr : &step->roll;
}

Next CheckRoller::next() const {
    const Next step = current() == nullptr ? Next::Nothing : current()->next();
    const bool rerolls = step == Next::FateReroll || step == Next::Aptitude;
    return rerolls && payment() != nullptr ? Next::Nothing : step;
}

std::optional<hero::Price> CheckRoller::price() const {
    const std::optional<std::size_t> place = unpaidCasting();
    if (!place) {
        return std::nullopt;
    }
    hero::Price due = hero::priceOf(form_.hero(), *form_.talent(), form_.cost(),
                                    hero::outcomeOf(form_.hero().log[*place]));
    due.points = form_.cost() == 0 ? 0 : due.points;
    return due;
}

const hero::LogDetails* CheckRoller::payment() const {
    const Step* const step = standingStep();
    const bool isPaid =
        step != nullptr && step->entry && !form_.hero().log.back().details.payment.empty();
    return isPaid ? &form_.hero().log.back().details : nullptr;
}

Result<void> CheckRoller::roll(const QString& faces, const QString& opponentFaces) {
    const Result<PreparedCheck>& prepared = form_.prepared();
    return settle(prepared ? CheckRoll::begin(*prepared, faces.toStdString(),
                                              opponentFaces.toStdString(), generator_)
                           : std::unexpected(prepared.error()));
}

Result<void> CheckRoller::takeRoutine() {
    const Result<PreparedCheck>& prepared = form_.prepared();
    return prepared && prepared->routine ? settle(CheckRoll::byRoutine(*prepared))
                                         : refuse(refusal::kNoRoutine);
}

Result<void> CheckRoller::advance(std::size_t choice, const QString& faces) {
    const Next step = next();
    if (step == Next::Nothing) {
        return refuse(refusal::kNothingToReroll);
    }
    if (step == Next::Incompetence) {
        return settle(current()->advance(choice, faces.toStdString(), generator_));
    }

    const bool isFree = step == Next::Aptitude || step == Next::ExtraPoints || form_.isFree();
    auto paid = isFree ? form_.hero() : hero::spendFatePoint(form_.hero());
    const auto after = paid ? current()->advance(choice, faces.toStdString(), generator_)
                            : std::unexpected(paid.error());
    if (!after) {
        return std::unexpected(after.error());
    }
    hero::LogEntry entry = entryFor(form_, *after, hero::momentOf(paid->log.back()));
    hero::Hero amended = hero::amendLastCheck(*std::move(paid), std::move(entry));
    steps_.push_back({*after, amended.log.back()});
    library_.replaceCurrent(std::move(amended), {[step] { return stepName(step); }});
    // A re-roll may leave the entry as it was.
    emit changed();
    return {};
}

Result<void> CheckRoller::waiveAptitude() {
    const auto kept =
        current() == nullptr ? refuse(refusal::kNothingToReroll) : current()->waiveAptitude();
    if (!kept) {
        return std::unexpected(kept.error());
    }
    steps_.push_back({*kept, form_.hero().log.back()});
    emit changed();
    return {};
}

Result<void> CheckRoller::pay(std::optional<int> points) {
    const std::optional<hero::Price> due = price();
    if (!due) {
        return refuse(refusal::kNothingToPay);
    }
    auto paid = hero::payFor(form_.hero(), *unpaidCasting(), points.value_or(due->points));
    if (!paid) {
        return std::unexpected(paid.error());
    }
    library_.replaceCurrent(*std::move(paid), {[] { return tr("Pay cost"); }});
    return {};
}

const CheckRoller::Step* CheckRoller::standingStep() const {
    const auto& log = form_.hero().log;
    const auto standing = std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& step) {
        return !step.entry || (!log.empty() && isSameRoll(log.back(), *step.entry));
    });
    return standing == steps_.rend() ? nullptr : &*standing;
}

std::optional<std::size_t> CheckRoller::unpaidCasting() const {
    if (!form_.isCasting() || (current() != nullptr && current()->awaitsTrait())) {
        return std::nullopt;
    }
    const auto& log = form_.hero().log;
    const auto last =
        std::ranges::find(log.rbegin(), log.rend(), form_.talent()->id, &hero::LogEntry::talentId);
    if (last == log.rend() || last->faces.empty() || !last->details.payment.empty() ||
        hero::momentOf(*last) < started_) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(log.rend() - last - 1);
}

Result<void> CheckRoller::settle(const Result<CheckRoll>& roll) {
    if (!roll) {
        return std::unexpected(roll.error());
    }
    if (roll->next() == Next::Incompetence) {
        steps_ = {{*roll}};
        emit changed();
        return {};
    }
    hero::Hero logged = hero::logCheck(form_.hero(), entryFor(form_, *roll, library_.nextMoment()),
                                       form_.inputs().situation);
    steps_ = {{*roll, logged.log.back()}};
    library_.replaceCurrent(std::move(logged), {[] { return tr("Make check"); }});
    return {};
}

} // namespace alea::app
