#include "engine/hero/detail/format/alea_fields.h"
#include "engine/internal/combat/fight.h"

#include <set>

namespace alea::combat {
namespace {

// A fight is stored in the manner of a hero.
using namespace hero::detail;

constexpr io::detail::Format kFightFormat{.name = "alea-fight", .version = 1};
constexpr std::array<std::string_view, 3> kReachWords{"melee", "throw", "shot"};

constexpr auto kFoeNumbers = std::to_array<NumberKey<Foe>>({
    {"attack", &Foe::attack, kFoeValueRange},
    {"parry", &Foe::parry, kFoeValueRange},
    {"dodge", &Foe::dodge, kFoeValueRange},
    {"protection", &Foe::protection, kFoeValueRange},
    {"initiative", &Foe::initiative, kFoeValueRange},
    {"constitution", &Foe::constitution, kFoeValueRange},
    {"wounds", &Foe::wounds, hero::kWoundsRange},
});
constexpr auto kFoeFlags = std::to_array<Key<Foe, bool>>({{"relentless", &Foe::relentless}});

constexpr auto kRoundNumbers = std::to_array<NumberKey<RoundState>>({
    {"defences", &RoundState::defences, kRoundRange},
    {"handicap", &RoundState::handicap, kRoundRange},
});
constexpr auto kRoundFlags = std::to_array<Key<RoundState, bool>>({
    {"botched", &RoundState::botched},
    {"gave_up_attack", &RoundState::gaveUpAttack},
    {"attacked", &RoundState::attacked},
    {"braced", &RoundState::braced},
    {"ignores_conditions", &RoundState::ignoresConditions},
});
constexpr auto kFightFlags = std::to_array<Key<Fight, bool>>({{"low_life", &Fight::lowLife}});

Foe readStoredFoe(const Field& object) {
    Foe foe{.id = textAt(object, "id"),
            .name = object["name"].text(),
            .life = {object["life"].integer(hero::kPointsRange),
                     object["max_life"].integer(kFoeLifeRange)},
            .damage = readStoredDamage(object["damage"]),
            .reach = wordAt<Reach>(object, "reach", kReachWords)};
    readNumbers(object, foe, kFoeNumbers);
    readFlags(object, foe, kFoeFlags);
    return foe;
}

JsonObject writeStoredFoe(const Foe& foe) {
    JsonObject object;
    putUnlessUsual(object, "id", foe.id);
    object["name"] = foe.name;
    object["life"] = foe.life.current;
    object["max_life"] = foe.life.maximum;
    object["damage"] = writeStoredDamage(foe.damage);
    putWord(object, "reach", kReachWords, foe.reach);
    putMembers(object, foe, kFoeNumbers);
    putMembers(object, foe, kFoeFlags);
    return object;
}

Result<Fight> readFightBody(const Field& root) {
    Fight fight;
    std::set<std::string> ids{""};
    fight.foes = listAt(root, "foes", [&ids](const Field& object) {
        Foe foe = readStoredFoe(object);
        if (!ids.insert(foe.id).second) {
            object["id"].reject();
        }
        return foe;
    });
    if (std::ssize(fight.foes) > kMostFoes) {
        root["foes"].reject();
    }
    fight.kept = listAt(root, "kept", readStoredFoe);
    for (const Field& object :
         holds(root, "entrants") ? root["entrants"].items() : std::vector<Field>()) {
        Entrant& entrant = fight.entrants[object["id"].text()];
        entrant.initiative = integerAt(object, "initiative", kInitiativeRange);
        entrant.coin = integerAt(object, "coin", kCoinRange).value_or(0);
        readNumbers(object, entrant.round, kRoundNumbers);
        readFlags(object, entrant.round, kRoundFlags);
    }
    fight.round = integerAt(root, "round", kRoundRange).value_or(0);
    fight.turn = textAt(root, "turn");
    readFlags(root, fight, kFightFlags);
    return fight;
}

} // namespace

std::string writeFight(const Fight& fight) {
    JsonObject body = JsonObject::object();
    putUnlessUsual(body, "round", fight.round);
    putUnlessUsual(body, "turn", fight.turn);
    putMembers(body, fight, kFightFlags);
    putList(body, "foes", fight.foes, writeStoredFoe);
    putList(body, "entrants", fight.entrants, [](const auto& each) {
        const auto& [id, entrant] = each;
        JsonObject object{{"id", id}};
        putOptional(object, "initiative", entrant.initiative);
        putUnlessUsual(object, "coin", entrant.coin);
        putMembers(object, entrant.round, kRoundNumbers);
        putMembers(object, entrant.round, kRoundFlags);
        return object;
    });
    putList(body, "kept", fight.kept, writeStoredFoe);
    return io::detail::writeDocument(kFightFormat, body);
}

Result<Fight> readFight(std::string_view bytes) {
    return io::detail::readDocument<Fight>(bytes, kFightFormat, readFightBody);
}

} // namespace alea::combat
