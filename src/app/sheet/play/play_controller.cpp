#include "app/sheet/play/play_controller.h"

#include "app/common/context.h"
#include "engine/internal/hero/journal.h"

namespace alea::app {
namespace {

constexpr Template kAboutSleeper{"play", QT_TRANSLATE_NOOP("play", "%1: %2")};

} // namespace

PlayController::PlayController(Context& context, HeroLibrary& library) : library_(library) {
    context.keepSeeded(generator_, "play", this);
}

Result<void> PlayController::changePoints(const HeroId& id, hero::Pool pool, const QString& text) {
    return commit(id,
                  hero::changePoints(*library_.find(id), pool, text.toStdString(), generator_,
                                     library_.nextMoment()),
                  {});
}

Result<void> PlayController::stepPoints(const HeroId& id, hero::Pool pool, int step) {
    const hero::Hero& before = *library_.find(id);
    auto after = hero::stepPoints(before, pool, step, library_.nextMoment());
    // Clicks that make one entry of the log are undone together.
    const bool isLogged = after && !after->events.empty() && !after->events.back().changes.empty();
    const int start = isLogged ? after->events.back().changes.front().before : 0;
    return commit(id, after, QString("step %1 from %2").arg(static_cast<int>(pool)).arg(start));
}

Result<void> PlayController::rest(const std::vector<Sleeper>& sleepers,
                                  const hero::RestTerms& terms) {
    std::vector<HeroLibrary::Change> changes;
    for (const auto& [id, faces] : sleepers) {
        const hero::Hero& before = *library_.find(id);
        auto after =
            hero::rest(before, terms, faces.toStdString(), generator_, library_.nextMoment());
        if (!after) {
            return sleepers.size() == 1 ? std::unexpected(after.error())
                                        : refuse(kAboutSleeper, {before.name, after.error()});
        }
        changes.push_back({id, stateOf(*std::move(after))});
    }
    library_.changeInPlace(std::move(changes), {[] { return tr("Rest"); }});
    return {};
}

void PlayController::refillFate(const std::vector<HeroId>& ids) {
    std::vector<HeroLibrary::Change> changes;
    changes.reserve(ids.size());
    for (const HeroId& id : ids) {
        changes.push_back(
            {id, stateOf(hero::refillFate(*library_.find(id), library_.nextMoment()))});
    }
    library_.changeInPlace(std::move(changes), {[] { return tr("Refill fate points"); }});
}

void PlayController::takeBack(const LogPlace& place) {
    const hero::Hero& before = *library_.find(place.hero);
    library_.changeInPlace(
        {{place.hero, stateOf(place.isEvent ? hero::takeBackEvent(before, place.index)
                                            : hero::takeBack(before, place.index))}},
        {[] { return tr("Take back"); }});
}

Result<void> PlayController::commit(const HeroId& id, Result<hero::Hero> hero, QString mergeKey) {
    if (!hero) {
        return std::unexpected(hero.error());
    }
    library_.changeInPlace({{id, stateOf(*std::move(hero))}},
                           {[] { return tr("Change points"); }, std::move(mergeKey)});
    return {};
}

} // namespace alea::app
