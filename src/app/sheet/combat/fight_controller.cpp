#include "app/sheet/combat/fight_controller.h"

#include "app/common/context.h"
#include "app/sheet/play/play_controller.h"
#include "app/sheet/table/party_controller.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/journal.h"

namespace alea::app {
namespace {

using combat::Fight;
using combat::Foe;

constexpr Template kTheInitiative{"combat", QT_TRANSLATE_NOOP("combat", "The initiative")};

Document fightDocument(dsa::Rules rules) {
    return {QString("fights/dsa%1.json").arg(dsa::editionOf(rules).key),
            {"Storage", QT_TRANSLATE_NOOP("Storage", "The fight")}};
}

Foe& foeIn(Fight& fight, const std::string& id) {
    return *std::ranges::find(fight.foes, id, &Foe::id);
}

} // namespace

FightController::FightController(Context& context, PlayController& play, PartyController& party)
    : context_(context), play_(play), library_(play.library()), party_(party) {
    context.keepSeeded(generator_, "fight", this);
    for (const dsa::Edition& edition : dsa::kEditions) {
        fights_[edition.rules] = {};
        if (combat::hasCombat(edition.rules)) {
            context.storage().load(fightDocument(edition.rules), this, combat::readFight,
                                   [this, rules = edition.rules](Fight stored) {
                                       fights_[rules] = std::move(stored);
                                       announce();
                                   });
        }
    }
    connect(&library_, &HeroLibrary::changed, this, &FightController::announce);
    connect(&party, &PartyController::presenceChanged, this, &FightController::announce);
}

const Fight& FightController::fight() const {
    return fights_.at(rules());
}

const std::vector<combat::Member>& FightController::members() const {
    if (!members_) {
        members_ = membersOf(fight());
    }
    return *members_;
}

const combat::Member* FightController::member(const std::string& id) const {
    const auto found = std::ranges::find(members(), id, &combat::Member::id);
    return found == members().end() ? nullptr : &*found;
}

Result<void> FightController::addFoes(const Foe& foe, int times, bool keep) {
    auto next = combat::addFoes(keep ? combat::keepFoe(fight(), foe) : fight(), foe, times);
    if (!next) {
        return std::unexpected(next.error());
    }
    if (next->round > 0) {
        auto foes = membersOf(*next);
        std::erase_if(foes, [](const combat::Member& each) { return !each.isFoe; });
        next = combat::rollForNewcomers(*next, foes, generator_);
    }
    commit(*std::move(next), [] { return tr("Add foes"); });
    return {};
}

Result<void> FightController::editFoe(const Foe& foe, bool keep) {
    auto next = combat::editFoe(keep ? combat::keepFoe(fight(), foe) : fight(), foe);
    if (!next) {
        return std::unexpected(next.error());
    }
    commit(*std::move(next), [] { return tr("Edit foe"); });
    return {};
}

void FightController::removeFoe(const std::string& id) {
    commit(combat::removeFoe(fight(), id, members()), [] { return tr("Remove foe"); });
}

void FightController::forgetFoe(const std::string& name) {
    Fight next = fight();
    std::erase_if(next.kept, [&name](const Foe& foe) { return foe.name == name; });
    commit(std::move(next), [] { return tr("Forget foe"); });
}

void FightController::rollInitiative() {
    commit(combat::rollInitiative(fight(), members(), generator_), [] { return tr("Initiative"); });
}

Result<void> FightController::setInitiative(const std::string& id, const QString& text) {
    const auto value =
        parseInteger(Message(kTheInitiative), text.toStdString(), combat::kInitiativeRange);
    if (!value) {
        return std::unexpected(value.error());
    }
    Fight next = combat::setInitiative(fight(), members(), id, *value, generator_);
    commit(std::move(next), [] { return tr("Initiative"); });
    return {};
}

void FightController::nextTurn() {
    commit(combat::nextTurn(fight(), members()), [] { return tr("Next turn"); });
}

void FightController::endFight() {
    commit(combat::endFight(fight()), [] { return tr("End the fight"); });
}

void FightController::setLowLife(bool counts) {
    Fight next = fight();
    next.lowLife = counts;
    commit(std::move(next), [] { return tr("Change rules"); });
}

Result<void> FightController::changeLife(const std::string& id, const QString& text) {
    const Foe* foe = fight().foeWith(id);
    if (foe == nullptr) {
        return play_.changePoints(QString::fromStdString(id), hero::Pool::Life, text);
    }
    const auto edited = combat::changeLife(*foe, text.toStdString(), generator_);
    if (!edited) {
        return std::unexpected(edited.error());
    }
    Fight next = fight();
    foeIn(next, id) = *edited;
    commit(std::move(next), [] { return tr("Change points"); });
    return {};
}

Result<void> FightController::stepLife(const std::string& id, int step) {
    return fight().foeWith(id) == nullptr
               ? play_.stepPoints(QString::fromStdString(id), hero::Pool::Life, step)
               : changeLife(id, QString::asprintf("%+d", step));
}

void FightController::harm(const std::map<std::string, combat::Harm>& harms) {
    Fight next = fight();
    std::vector<HeroLibrary::Change> heroes;
    for (const auto& [id, harm] : harms) {
        const HeroId heroId = QString::fromStdString(id);
        if (const Foe* foe = fight().foeWith(id)) {
            foeIn(next, id) = combat::afterHarm(*foe, harm);
        } else if (const HeroState hero = library_.find(heroId)) {
            heroes.push_back({heroId, stateOf(hero::takeHit(*hero, harm.lost, harm.wounds,
                                                            library_.nextMoment()))});
        }
    }
    commit(std::move(next), [] { return tr("Apply damage"); }, std::move(heroes));
}

void FightController::setRounds(const std::map<std::string, combat::RoundState>& rounds,
                                LiveText name) {
    Fight next = fight();
    for (const auto& [id, round] : rounds) {
        if (member(id) != nullptr && round != fight().entrant(id).round) {
            next.entrants[id].round = round;
        }
    }
    commit(std::move(next), std::move(name));
}

Result<void> FightController::spendFatePoint(const std::string& id,
                                             std::optional<combat::RoundState> round) {
    const HeroId heroId = QString::fromStdString(id);
    auto spent = hero::payFatePoint(*library_.find(heroId), library_.nextMoment());
    if (!spent) {
        return std::unexpected(spent.error());
    }
    Fight next = fight();
    if (round) {
        next.entrants[id].round = *round;
    }
    commit(std::move(next), [] { return tr("Spend a fate point"); },
           {{heroId, stateOf(*std::move(spent))}});
    return {};
}

void FightController::commit(Fight next, LiveText name, std::vector<HeroLibrary::Change> heroes) {
    if (next == fight()) {
        library_.changeInPlace(std::move(heroes), {std::move(name)});
        return;
    }
    library_.changeAlong(std::move(heroes), {std::move(name)},
                         [this, rules = rules(), before = fight(), after = std::move(next)](
                             bool done) { put(rules, done ? after : before); });
}

void FightController::put(dsa::Rules rules, Fight fight) {
    context_.storage().save(fightDocument(rules), [fight] { return combat::writeFight(fight); });
    fights_[rules] = std::move(fight);
    members_.reset();
}

void FightController::announce() {
    members_.reset();
    emit changed();
}

std::vector<combat::Member> FightController::membersOf(const Fight& fight) const {
    std::vector<combat::Member> all;
    if (!combat::hasCombat(rules())) {
        return all;
    }
    for (const HeroId& id : library_.partyIds()) {
        if (party_.isPresent(id) || id == library_.currentId()) {
            all.push_back(
                combat::memberOf(fight, id.toStdString(), combat::combatantOf(*library_.find(id))));
        }
    }
    for (const Foe& foe : fight.foes) {
        all.push_back(combat::memberOf(fight, foe.id, combat::combatantOf(foe, rules())));
    }
    combat::sortByInitiative(all);
    return all;
}

} // namespace alea::app
