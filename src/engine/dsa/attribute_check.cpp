#include "engine/dsa/attribute_check.h"

#include "engine/dsa/detail/curve.h"
#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/rerolls.h"
#include "engine/dsa/detail/tally.h"
#include "engine/internal/dsa/edition.h"

namespace alea::dsa {
namespace {

using detail::kSides;

/// Whether a second d20 decides on a critical or a botch after this face.
bool needsConfirmation(const AttributeCheck& check, int face) {
    return editionOf(check.rules).confirmsCriticals && (face == 1 || face == kSides);
}

/// The confirmation is looked at only where the face calls for one.
CheckOutcome attributeOutcome(const AttributeCheck& check, int face, int confirmation) {
    using enum CheckOutcome::Kind;
    const int highest = target(check);
    const bool confirms = needsConfirmation(check, face);
    if (face == 1) {
        return {confirms && confirmation <= highest ? Critical : Pass};
    }
    if (face == kSides) {
        return {confirms && (confirmation > highest || confirmation == kSides) ? Botch : Failure};
    }
    return {face <= highest ? Pass : Failure};
}

} // namespace

int target(const AttributeCheck& check) {
    return check.attribute + easingSign(check.rules) * check.modifier - check.penalty;
}

Result<void> canBeTried(const AttributeCheck& check) {
    if (check.incapacitated) {
        return refuse(msg::kIncapacitated);
    }
    if (editionOf(check.rules).needsPositiveTargets && target(check) < 1) {
        return refuse(msg::kCannotBeTried, {target(check)});
    }
    return {};
}

Result<CheckOutcome> judge(const AttributeCheck& check, int face, std::optional<int> confirmation) {
    for (const int each : {face, confirmation.value_or(face)}) {
        if (const auto valid = checkRange(Message(msg::kAFace), each, kFaceRange); !valid) {
            return std::unexpected(valid.error());
        }
    }
    if (const auto allowed = canBeTried(check); !allowed) {
        return std::unexpected(allowed.error());
    }
    if (needsConfirmation(check, face) != confirmation.has_value()) {
        return refuse(confirmation ? msg::kNeedlessConfirmation : msg::kNeedsConfirmation, {face});
    }
    return attributeOutcome(check, face, confirmation.value_or(0));
}

std::vector<int> rollFaces(Generator& generator, const AttributeCheck& check) {
    std::vector<int> faces = rollFaces(generator, 1);
    if (needsConfirmation(check, faces[0])) {
        faces.push_back(rollFaces(generator, 1)[0]);
    }
    return faces;
}

std::vector<Reroll> fateRerolls(const AttributeCheck& check, const CheckOutcome& outcome) {
    if (!detail::allowsFateReroll(check.rules, outcome)) {
        return {};
    }
    return {{{0}, odds(check).success()}};
}

CheckOdds odds(const AttributeCheck& check) {
    if (!canBeTried(check)) {
        return {};
    }
    const int confirmations = editionOf(check.rules).confirmsCriticals ? kSides : 1;
    detail::Tally tally(0);
    for (int face = 1; face <= kSides; ++face) {
        for (int confirmation = 1; confirmation <= confirmations; ++confirmation) {
            tally.add(attributeOutcome(check, face, confirmation), 1);
        }
    }
    return tally.odds();
}

Probability successWithFate(const AttributeCheck& check) {
    const CheckOdds once = odds(check);
    int rerolled = 0;
    for (const CheckOdds::Case& each : once.cases()) {
        rerolled += detail::allowsFateReroll(check.rules, each.outcome) ? each.ways : 0;
    }
    return {once.success().ways() * (once.total() + rerolled), once.total() * once.total()};
}

std::vector<ModifierChance> modifierCurve(const AttributeCheck& check, Range modifiers) {
    return detail::curveOf(check, modifiers);
}

} // namespace alea::dsa
