#pragma once

#include "app/sheet/play/play_controller.h"

#include <QWidget>

namespace alea::gui {

/// A row that tells how a hero is: the current one in the header, or a given one at the table.
class HeroStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// An empty id follows the current hero.
    void attach(app::PlayController& play, const app::HeroId& id = {});

protected:
    /// Called for another hero, a change of this one, and a change of language.
    virtual void refresh() = 0;

    [[nodiscard]] app::PlayController& play() const { return *play_; }
    [[nodiscard]] const app::HeroId& heroId() const;
    [[nodiscard]] const hero::Hero& hero() const { return *hero_; }

private:
    void followLibrary();

    app::PlayController* play_ = nullptr;
    app::HeroId id_;
    app::HeroState hero_;
};

} // namespace alea::gui
