#include "engine/hero/party_check.h"

#include "engine/dsa/attempt.h"
#include "engine/hero/hero_check.h"
#include "engine/text/detail/dsa_messages.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace alea::hero {
namespace {

/// Calls `use` with the member's dsa::Check or dsa::AttributeCheck.
template <typename T, typename Use>
Result<T> withMemberCheck(const PartyMember& member, const CheckSubject& subject, const Use& use) {
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&subject)) {
        return use(attributeCheck(*member.hero, *attribute, member.modifier));
    }
    const Talent* const talent = talentWithId(*member.hero, std::get<std::string>(subject));
    if (talent == nullptr) {
        return refuse(msg::kNotLearned);
    }
    const auto result = talentCheck(*member.hero, *talent, {.modifier = member.modifier});
    if (!result) {
        return std::unexpected(result.error());
    }
    return use(result->check);
}

Result<MemberRoll> memberRoll(const dsa::Check& check, const std::vector<int>& faces) {
    const auto verdict = dsa::judge(check, {faces[0], faces[1], faces[2]});
    if (!verdict) {
        return std::unexpected(verdict.error());
    }
    return MemberRoll{faces, verdict->outcome};
}

Result<MemberRoll> memberRoll(const dsa::AttributeCheck& check, const std::vector<int>& faces) {
    const auto outcome =
        dsa::judge(check, faces[0], faces.size() > 1 ? std::optional(faces[1]) : std::nullopt);
    if (!outcome) {
        return std::unexpected(outcome.error());
    }
    return MemberRoll{faces, *outcome};
}

Result<MemberRoll> rolledFor(const dsa::Check& check, Generator& generator) {
    const auto attempt = dsa::Attempt::roll(check, generator);
    if (!attempt) {
        return std::unexpected(attempt.error());
    }
    const dsa::Verdict& verdict = attempt->verdict();
    return MemberRoll{{verdict.faces.begin(), verdict.faces.end()}, verdict.outcome};
}

Result<MemberRoll> rolledFor(const dsa::AttributeCheck& check, Generator& generator) {
    return memberRoll(check, dsa::rollFaces(generator, check));
}

} // namespace

Result<PartyOdds> partyOdds(std::span<const PartyMember> members, const CheckSubject& subject) {
    PartyOdds party;
    std::vector<dsa::Odds> counted;
    std::vector<std::optional<Probability>> chances;
    for (const PartyMember& member : members) {
        if (member.hero->rules != members.front().hero->rules) {
            return refuse(msg::kMixedEditions);
        }
        const auto& odds = party.members.emplace_back(withMemberCheck<dsa::Odds>(
            member, subject, [](const auto& check) { return dsa::odds(check); }));
        chances.push_back(odds ? std::optional(odds->success()) : std::nullopt);
        if (odds) {
            counted.push_back(*odds);
        }
    }

    party.ranking.resize(members.size());
    std::iota(party.ranking.begin(), party.ranking.end(), 0UZ);
    std::ranges::stable_sort(party.ranking,
                             [&](std::size_t a, std::size_t b) { return chances[a] > chances[b]; });
    party.group = dsa::groupOdds(counted);
    return party;
}

Result<void> canTry(const PartyMember& member, const CheckSubject& subject) {
    return withMemberCheck<void>(member, subject,
                                 [](const auto& check) { return dsa::canBeTried(check); });
}

Result<MemberRoll> judgeMember(const PartyMember& member, const CheckSubject& subject,
                               std::string_view faces) {
    const bool attribute = std::holds_alternative<dsa::Attribute>(subject);
    const auto parsed = dsa::parseFaces(faces, attribute ? Range{1, 2} : Range{3, 3});
    if (!parsed) {
        return std::unexpected(parsed.error());
    }
    return withMemberCheck<MemberRoll>(
        member, subject, [&](const auto& check) { return memberRoll(check, *parsed); });
}

Result<MemberRoll> rollMember(const PartyMember& member, const CheckSubject& subject,
                              Generator& generator) {
    return withMemberCheck<MemberRoll>(
        member, subject, [&](const auto& check) { return rolledFor(check, generator); });
}

} // namespace alea::hero
