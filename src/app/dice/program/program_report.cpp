#include "app/dice/program/program_report.h"

#include "app/common/text.h"
#include "app/dice/odds/solved_formula.h"
#include "engine/internal/footprint.h"

#include <QElapsedTimer>
#include <QHash>

namespace alea::app {

QString ProgramOutput::nameOf(Outcome outcome) const {
    const auto label = labels.find(outcome);
    return label == labels.end() ? countText(outcome)
                                 : QString::fromStdString(label->second).simplified();
}

ProgramView ProgramReport::suitedView() const {
    // More distributions than this hide each other.
    constexpr std::ptrdiff_t kMostOverlaid = 8;
    const auto isLabelled = [](const ProgramOutput& output) { return !output.labels.empty(); };
    const bool isCrowded = std::ssize(outputs) > kMostOverlaid;
    return isCrowded && !std::ranges::all_of(outputs, isLabelled) ? ProgramView::Means
                                                                  : ProgramView::Exactly;
}

Result<SharedProgramReport> workOutProgram(const std::string& text, const LatestJob::Control& job) {
    QElapsedTimer clock;
    clock.start();
    const dice::Control control = diceControl(job);
    auto answer =
        program::run(text, {control.stop, control.progress, control.allowance, control.reserve});
    if (!answer) {
        return std::unexpected(program::withPlace(answer.error(), text));
    }
    auto report = std::make_shared<ProgramReport>();
    report->milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    report->curves = std::move(answer->curves);
    for (const Message& note : answer->notes) {
        report->notes.push_back(program::withPlace(note, text));
    }
    QHash<QString, int> namesakes;
    double bytes = 0;
    for (program::Output& bare : answer->outputs) {
        ProgramOutput& output = report->outputs.emplace_back(ProgramOutput{std::move(bare)});
        output.title = QString::fromStdString(output.name).simplified();
        output.key = output.title + '\n' + QString::number(namesakes[output.title]++);
        if (output.odds && !job.stopToken().stop_requested()) {
            output.statistics = statisticsOf(*output.odds);
            output.mean = output.statistics.mean.get_d();
            output.deviation = output.statistics.deviation(2);
            output.bulk = dice::bulkOf(*output.odds);
            output.spacing = dice::spacingOf(output.odds->outcomes());
            bytes += internal::footprint(*output.odds);
        }
    }
    report->memory = job.keep(bytes);
    return report;
}

} // namespace alea::app
