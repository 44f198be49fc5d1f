#include "engine/hero/party_check.h"

#include "engine/dsa/attempt.h"
#include "engine/dsa/detail/messages.h"
#include "engine/hero/hero_check.h"
#include "engine/internal/dsa/d20_roll.h"

#include <algorithm>
#include <numeric>

namespace alea::hero {
namespace {

Result<TalentCheck> memberTalentCheck(const PartyMember& member, const std::string& id) {
    const Talent* const talent = talentWithId(*member.hero, id);
    return talent == nullptr ? refuse(msg::kNotLearned)
                             : talentCheck(*member.hero, *talent, {.modifier = member.modifier});
}

/// Calls `use` with the member's dsa::Check or dsa::AttributeCheck.
template <typename T, typename Use>
Result<T> withMemberCheck(const PartyMember& member, const CheckSubject& subject, const Use& use) {
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&subject)) {
        return use(attributeCheck(*member.hero, *attribute, member.modifier));
    }
    const auto result = memberTalentCheck(member, std::get<std::string>(subject));
    if (!result) {
        return std::unexpected(result.error());
    }
    return use(result->check);
}

/// A dsa::Check knows only that it cannot be tried, and not which condition bars it.
std::optional<Message> barOn(const PartyMember& member, const CheckSubject& subject) {
    const auto* const id = std::get_if<std::string>(&subject);
    if (id == nullptr) {
        return std::nullopt;
    }
    const auto result = memberTalentCheck(member, *id);
    return result ? result->barred : std::nullopt;
}

Result<MemberRoll> memberRoll(const Result<dsa::D20Roll>& roll) {
    if (!roll) {
        return std::unexpected(roll.error());
    }
    return MemberRoll{roll->faces(), roll->outcome()};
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
    return memberRoll(dsa::D20Roll::rolled(check, generator));
}

} // namespace

Result<PartyOdds> partyOdds(std::span<const PartyMember> members, const CheckSubject& subject) {
    PartyOdds party;
    std::vector<dsa::CheckOdds> counted;
    std::vector<std::optional<Probability>> chances;
    for (const PartyMember& member : members) {
        if (member.hero->rules != members.front().hero->rules) {
            return refuse(msg::kMixedEditions);
        }
        const auto& odds = party.members.emplace_back(withMemberCheck<dsa::CheckOdds>(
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
    if (const auto bar = barOn(member, subject)) {
        return std::unexpected(*bar);
    }
    return withMemberCheck<void>(member, subject,
                                 [](const auto& check) { return dsa::canBeTried(check); });
}

Result<MemberRoll> judgeMember(const PartyMember& member, const CheckSubject& subject,
                               std::string_view faces) {
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&subject)) {
        return memberRoll(
            dsa::D20Roll::typed(attributeCheck(*member.hero, *attribute, member.modifier), faces));
    }
    if (const auto bar = barOn(member, subject)) {
        return std::unexpected(*bar);
    }
    const auto shown = dsa::parseFaces(faces, {3, 3});
    const auto check = shown ? memberTalentCheck(member, std::get<std::string>(subject))
                             : std::unexpected(shown.error());
    const auto verdict = check ? dsa::judge(check->check, {(*shown)[0], (*shown)[1], (*shown)[2]})
                               : std::unexpected(check.error());
    if (!verdict) {
        return std::unexpected(verdict.error());
    }
    return MemberRoll{*shown, verdict->outcome};
}

Result<MemberRoll> rollMember(const PartyMember& member, const CheckSubject& subject,
                              Generator& generator) {
    if (const auto bar = barOn(member, subject)) {
        return std::unexpected(*bar);
    }
    return withMemberCheck<MemberRoll>(
        member, subject, [&](const auto& check) { return rolledFor(check, generator); });
}

} // namespace alea::hero
