#include "cli/odds_text.h"

#include "cli/command.h"
#include "engine/internal/one_line.h"
#include "engine/internal/process.h"
#include "engine/internal/table_writer.h"
#include "engine/probability/percent.h"
#include "engine/probability/statistics.h"

#include <algorithm>
#include <ostream>

namespace alea::cli {

double roomForOdds() {
    // The rest is for the program itself, and for what the estimates miss.
    constexpr double kShareOfLimit = 0.75;
    return kShareOfLimit * internal::memoryLimit();
}

std::string statisticsLine(const Distribution& distribution) {
    const Statistics statistics = statisticsOf(distribution);
    const std::size_t ties = statistics.modeCount - 1;
    return fmt::format("From {} to {}, mean {}, deviation {}, median {}, mode {}{}\n",
                       distribution.min(), distribution.max(), toDecimal(statistics.mean, 2),
                       toDecimal(statistics.deviation(2), 2), statistics.median, statistics.mode,
                       ties > 0 ? fmt::format(" (tied with {} more)", ties) : "");
}

std::string chanceTable(const Distribution& distribution,
                        const std::map<Outcome, std::string>& labels) {
    const std::size_t width = std::max({std::size_t{5}, std::to_string(distribution.min()).size(),
                                        std::to_string(distribution.max()).size()});
    const auto row = [width](const auto& value, const auto&... chances) {
        return fmt::format("{:>{}}  {:>8}  {:>8}  {:>8}", value, width, chances...);
    };
    std::string text = '\n' + row("Value", "Exactly", "At least", "At most") + '\n';
    internal::forEachChance(distribution, [&](Outcome outcome, const auto&... chances) {
        text += row(outcome, percent(chances)...);
        text += labels.contains(outcome) ? "  " + internal::onOneLine(labels.at(outcome)) : "";
        text += '\n';
    });
    return text;
}

void writeWeights(std::ostream& stream, const Distribution& distribution) {
    stream << R"(,"total":")" << distribution.total() << R"(","weights":[)";
    for (std::size_t i = 0; i < distribution.size() && stream; ++i) {
        stream << fmt::format(R"({}[{},"{}"])", i == 0 ? "" : ",", distribution.outcomes()[i],
                              distribution.weight(i).get_str());
    }
    stream << ']';
}

} // namespace alea::cli
