#pragma once

#include "engine/dsa/attempt.h"
#include "engine/dsa/contest.h"
#include "engine/dsa/cumulative.h"

#include <optional>
#include <string>

namespace alea::cli {

struct CheckRequest {
    dsa::Check check;
    std::optional<dsa::Faces> faces{};
    /// 0 for no cumulative check.
    int tries = 0;
    int goal = dsa::kQualityGoal;
    std::optional<dsa::Check> opponent{};
};

struct CheckReport {
    CheckRequest request;
    dsa::CheckOdds odds;
    std::optional<dsa::Verdict> verdict{};
    std::optional<dsa::CumulativeOdds> cumulative{};
    std::optional<dsa::OpposedOdds> versus{};
};

/// Refuses faces for a check that cannot be tried.
[[nodiscard]] Result<CheckReport> checkReport(const CheckRequest& request);

[[nodiscard]] std::string checkJson(const CheckReport& report);
[[nodiscard]] std::string checkText(const CheckReport& report);

} // namespace alea::cli
