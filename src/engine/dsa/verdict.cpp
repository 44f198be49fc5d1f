#include "engine/dsa/verdict.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/referee.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::dsa {

Result<Verdict> judge(const Check& check, const Faces& faces) {
    for (const int face : faces) {
        if (const auto valid = checkRange(Message(msg::kAFace), face, kFaceRange); !valid) {
            return std::unexpected(valid.error());
        }
    }
    if (const auto allowed = canBeTried(check); !allowed) {
        return std::unexpected(allowed.error());
    }
    return detail::Referee(check).verdict(faces);
}

std::optional<CheckOutcome> routine(const Check& check) {
    constexpr int kLowestAttribute = 13;
    const int value = effective(check).value;
    const int neededValue = std::max(1, 10 - 3 * (check.modifier - check.penalty));
    if (!editionOf(check.rules).hasRoutine ||
        std::ranges::min(check.attributes) < kLowestAttribute || value < neededValue ||
        !canBeTried(check)) {
        return std::nullopt;
    }
    return CheckOutcome{CheckOutcome::Kind::Pass, detail::qualityOf((value + 1) / 2)};
}

Result<std::vector<int>> parseFaces(std::string_view text, Range count) {
    constexpr std::string_view kSeparators = " \t,;/";
    std::vector<int> faces;
    for (std::size_t start = text.find_first_not_of(kSeparators); start < text.size();) {
        const std::size_t end = text.find_first_of(kSeparators, start);
        const auto face =
            parseInteger(Message(msg::kAFace), text.substr(start, end - start), kFaceRange);
        if (!face) {
            return std::unexpected(face.error());
        }
        faces.push_back(*face);
        start = text.find_first_not_of(kSeparators, end);
    }
    if (!count.contains(std::ssize(faces))) {
        const int wanted = std::ssize(faces) < count.min ? count.min : count.max;
        return std::unexpected(Message(msg::kFaceCount, {std::ssize(faces)}).withCount(wanted));
    }
    return faces;
}

} // namespace alea::dsa
