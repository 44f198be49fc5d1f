#pragma once

#include "engine/internal/program/program.h"

#include <string>

namespace alea::program {

/// "1:1/4 2:3/4", or just "7" for a certain outcome.
inline std::string oddsText(const Output& output) {
    if (!output.odds) {
        return "none";
    }
    std::string text;
    for (const Outcome outcome : output.odds->outcomes()) {
        text += (text.empty() ? "" : " ") + std::to_string(outcome);
        if (output.odds->size() > 1) {
            text += ':' + output.odds->chance(Comparison::Exactly, outcome).reduced().get_str();
        }
    }
    return text;
}

/// The odds of all outputs, parted by " | ", or the refusal with its place.
inline std::string answerText(const std::string& text, Method method = Method::Fastest,
                              double allowance = 1) {
    const auto answer = run(text, {.allowance = allowance}, method);
    if (!answer) {
        return withPlace(answer.error(), text).english();
    }
    std::string all;
    for (const Output& output : answer->outputs) {
        all += (all.empty() ? "" : " | ") + oddsText(output);
    }
    return all;
}

} // namespace alea::program
