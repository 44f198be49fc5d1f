#pragma once

#include "app/sheet/hero_library.h"
#include "engine/internal/hero/rest.h"

namespace alea::app {

/// A line of a hero's log.
struct LogPlace {
    HeroId hero;
    bool isEvent = false;
    /// In the hero's events, or else checks.
    std::size_t index = 0;
};

/// What happens to heroes between checks: damage, healing, a night's rest. Each is one step of the
/// library and enters the log. A step that is refused changes nobody.
class PlayController : public QObject {
    Q_OBJECT

public:
    struct Sleeper {
        HeroId id;
        /// Blank dice are rolled.
        QString faces;
    };

    PlayController(Context& context, HeroLibrary& library);

    [[nodiscard]] HeroLibrary& library() const { return library_; }

    /// `text` is as hero::changePoints() takes it.
    [[nodiscard]] Result<void> changePoints(const HeroId& id, hero::Pool pool, const QString& text);
    [[nodiscard]] Result<void> stepPoints(const HeroId& id, hero::Pool pool, int step);
    /// A refusal names its hero if there are several.
    [[nodiscard]] Result<void> rest(const std::vector<Sleeper>& sleepers,
                                    const hero::RestTerms& terms);
    void refillFate(const std::vector<HeroId>& ids);
    void takeBack(const LogPlace& place);

private:
    [[nodiscard]] Result<void> commit(const HeroId& id, Result<hero::Hero> hero, QString mergeKey);

    HeroLibrary& library_;
    Generator generator_{0};
};

} // namespace alea::app
