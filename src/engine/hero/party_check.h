#pragma once

#include "engine/dsa/contest.h"
#include "engine/hero/hero.h"
#include "engine/random/generator.h"

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The game master's view: one check, made by several heroes.
namespace alea::hero {

/// A talent's id, or an attribute.
using CheckSubject = std::variant<std::string, dsa::Attribute>;

struct PartyMember {
    const Hero* hero = nullptr;
    /// The table's modifier and the row's own, added up.
    int modifier = 0;
};

struct PartyOdds {
    /// In the members' order. A refusal, such as "not learned", leaves a member out of `group`.
    std::vector<Result<dsa::CheckOdds>> members;
    /// Indices into `members`: the best chance first, those left out last.
    std::vector<std::size_t> ranking;
    dsa::GroupOdds group;
};

/// Refuses heroes of different rule sets.
[[nodiscard]] Result<PartyOdds> partyOdds(std::span<const PartyMember> members,
                                          const CheckSubject& subject);

/// Says why the member cannot try the check, if so.
[[nodiscard]] Result<void> canTry(const PartyMember& member, const CheckSubject& subject);

struct MemberRoll {
    /// Three for a talent; for an attribute one, or two with its confirmation.
    std::vector<int> faces;
    dsa::CheckOutcome outcome;
};

/// Judges typed faces, which stand after any trait's re-roll.
[[nodiscard]] Result<MemberRoll> judgeMember(const PartyMember& member, const CheckSubject& subject,
                                             std::string_view faces);

/// Rolls for a member, with any trait's re-roll or confirmation.
[[nodiscard]] Result<MemberRoll> rollMember(const PartyMember& member, const CheckSubject& subject,
                                            Generator& generator);

} // namespace alea::hero
