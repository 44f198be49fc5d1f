#include "engine/internal/program/outputs.h"

#include "engine/internal/program/limits.h"

#include <algorithm>
#include <cctype>

namespace alea::program {
namespace {

/// Chances with so many bits take longer to show than to find.
constexpr double kLongBits = 100'000;
constexpr std::string_view kSeparators = " ,;:=-";

/// Takes the word off the end of "Sword, AC ", in any case.
bool dropLastWord(std::string& text, std::string_view word) {
    const std::string_view words =
        std::string_view(text).substr(0, text.find_last_not_of(kSeparators) + 1);
    const std::size_t start = words.find_last_of(kSeparators) + 1;
    const auto capital = [](unsigned char c) { return std::toupper(c); };
    if (!std::ranges::equal(words.substr(start), word, {}, capital, capital)) {
        return false;
    }
    text.resize(words.substr(0, start).find_last_not_of(kSeparators) + 1);
    return true;
}

} // namespace

std::string filledIn(const Phrase& phrase, const std::vector<std::string>& shown) {
    std::string text;
    for (std::size_t i = 0; i < phrase.pieces.size(); ++i) {
        text += phrase.pieces[i].text;
        text += i < shown.size() ? shown[i] : "";
    }
    return text;
}

void Outputs::add(const Statement& statement, const Value& value,
                  const std::vector<std::string>& shown, Labels labels,
                  const std::optional<Turn>& turn) {
    if (std::ssize(outputs_) == kMaxOutputs) {
        failAt(statement.span, say::kTooManyOutputs, {kMaxOutputs});
    }
    Output output{.name = statement.name ? filledIn(*statement.name, shown)
                                         : "output " + std::to_string(outputs_.size() + 1),
                  .odds = std::nullopt,
                  .labels = std::move(labels),
                  .point = std::nullopt};
    Histogram odds =
        value.items() != nullptr ? facesOf(*value.items(), budget_) : value.odds(budget_);
    if (odds.bits() > kLongBits) {
        // To reduce the mean, and to write out each weight.
        budget_.pay({.work = (10 + static_cast<double>(odds.size())) *
                             kernel::multiplyWork(odds.bits(), odds.bits())});
    }
    // Names are copied on their way to the screen.
    auto textBytes = static_cast<double>(output.name.size() + shown.size() * sizeof(std::string));
    for (const auto& [outcome, label] : output.labels) {
        textBytes += static_cast<double>(label.size()) + 80;
    }
    hold_.add(odds.bytes() + 8 * textBytes);
    if (!odds.empty()) {
        output.odds.emplace(std::move(odds.outcomes), std::move(odds.weights),
                            std::move(odds.total));
    }
    if (turn) {
        output.point = {curveOf(statement, *turn, shown), turn->value};
    }
    outputs_.push_back(std::move(output));
}

std::size_t Outputs::curveOf(const Statement& statement, const Turn& turn,
                             const std::vector<std::string>& shown) {
    const auto [entry, isNew] = curveNumbers_.try_emplace({&statement, turn.run}, curves_.size());
    if (isNew) {
        curves_.push_back({&statement, turn.variable, {shown.begin(), shown.end()}});
    }
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (auto& common = curves_[entry->second].shown[i]; common != shown[i]) {
            common.reset();
        }
    }
    return entry->second;
}

/// "[N]d6" makes a curve "Nd6", and "Sword, AC [AC]" one that is just "Sword".
std::string Outputs::nameOf(const OpenCurve& curve) const {
    std::string name;
    if (!curve.statement->name) {
        return name;
    }
    for (std::size_t i = 0; const Phrase::Piece& piece : curve.statement->name->pieces) {
        name += piece.text;
        if (!piece.variable) {
            continue;
        }
        const std::string& variable = syntax_.variables[*piece.variable];
        if (const auto& common = curve.shown[i++]) {
            name += *common;
        } else if (!dropLastWord(name, variable)) {
            name += variable;
        }
    }
    return name.erase(0, name.find_first_not_of(" ,;:="));
}

Answer Outputs::take() {
    Answer answer{.outputs = std::move(outputs_), .curves = {}, .notes = {}};
    for (const OpenCurve& curve : curves_) {
        answer.curves.push_back({nameOf(curve), syntax_.variables[curve.variable]});
    }
    return answer;
}

} // namespace alea::program
