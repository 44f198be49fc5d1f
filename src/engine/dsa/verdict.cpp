#include "engine/dsa/verdict.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/referee.h"
#include "engine/dsa/detail/typed_faces.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::dsa {
namespace {

/// The last of `dice` is for all further faces.
Result<std::vector<int>> readTypedFaces(std::string_view text, Range count,
                                        std::span<const Range> dice) {
    constexpr std::string_view kSeparators = " \t,;/";
    std::vector<int> faces;
    for (std::size_t start = text.find_first_not_of(kSeparators); start < text.size();) {
        const std::size_t end = text.find_first_of(kSeparators, start);
        const Range sides = dice[std::min(faces.size(), dice.size() - 1)];
        const auto face =
            parseInteger(Message(msg::kAFace), text.substr(start, end - start), sides);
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

} // namespace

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
    return readTypedFaces(text, count, {&kFaceRange, 1});
}

Result<std::vector<int>> detail::parseFacesOf(std::string_view text, std::span<const Range> dice) {
    const int count = static_cast<int>(dice.size());
    return readTypedFaces(text, {count, count}, dice);
}

} // namespace alea::dsa
