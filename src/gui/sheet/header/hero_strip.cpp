#include "gui/sheet/header/hero_strip.h"

#include "gui/common/look/when_changed.h"

namespace alea::gui {

void HeroStrip::attach(app::PlayController& play, const app::HeroId& id) {
    play_ = &play;
    id_ = id;
    connect(&play.library(), &app::HeroLibrary::changed, this, &HeroStrip::followLibrary);
    whenLanguageChanges(this, [this] { refresh(); });
    followLibrary();
}

const app::HeroId& HeroStrip::heroId() const {
    return id_.isEmpty() ? play_->library().currentId() : id_;
}

void HeroStrip::followLibrary() {
    // The row of a deleted hero is about to go.
    if (app::HeroState now = play_->library().find(heroId()); now && now != hero_) {
        hero_ = std::move(now);
        refresh();
    }
}

} // namespace alea::gui
