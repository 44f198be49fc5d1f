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

/// The odds and the verdict, as JSON or as text. Refuses faces for a check that cannot be tried.
[[nodiscard]] Result<std::string> checkReport(const CheckRequest& request, bool json);

} // namespace alea::cli
