#include "app/sheet/check/check_roller.h"

#include "app/common/context.h"
#include "app/sheet/check/check_messages.h"

#include <algorithm>

namespace alea::app {

CheckRoller::CheckRoller(Context& context, const CheckForm& form, CheckLog& log)
    : form_(form), log_(log) {
    context.keepSeeded(generator_, "check", this);
    connect(&form, &CheckForm::checkReplaced, this, [this] { steps_.clear(); });
    connect(&log, &CheckLog::trackerRestarted, this, [this] { steps_.clear(); });
}

const CheckRoll* CheckRoller::current() const {
    const auto& log = form_.hero().log;
    const auto standing = std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& step) {
        return !step.entry || (log.size() == step.logSize && log.back() == *step.entry);
    });
    return standing == steps_.rend() ? nullptr : &standing->roll;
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
    const CheckRoll* const before = current();
    if (before == nullptr || before->next() == CheckRoll::Next::Nothing) {
        return refuse(refusal::kNothingToReroll);
    }
    if (before->next() == CheckRoll::Next::Incompetence) {
        return settle(before->advance(choice, faces.toStdString(), generator_));
    }

    const bool byAptitude = before->next() == CheckRoll::Next::Aptitude;
    auto paid = byAptitude || form_.isFree() ? form_.hero() : hero::spendFatePoint(form_.hero());
    const auto after = paid ? before->advance(choice, faces.toStdString(), generator_)
                            : std::unexpected(paid.error());
    if (!after) {
        return std::unexpected(after.error());
    }
    steps_.push_back({*after, log_.entryFor(*after), paid->log.size()});
    log_.amend(*std::move(paid), *steps_.back().entry, byAptitude);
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
    steps_.push_back({*kept, form_.hero().log.back(), form_.hero().log.size()});
    emit changed();
    return {};
}

Result<void> CheckRoller::settle(const Result<CheckRoll>& roll) {
    if (!roll) {
        return std::unexpected(roll.error());
    }
    if (roll->next() == CheckRoll::Next::Incompetence) {
        steps_ = {{*roll}};
        emit changed();
    } else {
        steps_ = {{*roll, log_.entryFor(*roll), log_.nextSize()}};
        log_.add(*steps_.back().entry);
    }
    return {};
}

} // namespace alea::app
