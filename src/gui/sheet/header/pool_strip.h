#pragma once

#include "gui/sheet/header/hero_strip.h"

#include <map>

namespace alea::gui {

class PoolBar;
class ProblemBubble;

/// The pools that a hero has a use for. What is typed into them enters the log.
class PoolStrip : public HeroStrip {
    Q_OBJECT

public:
    explicit PoolStrip(QWidget* parent = nullptr);

    void setEditing(bool editing);
    /// Goes to the life points, if the rules have them.
    void startTyping();

signals:
    /// Enter or Escape ended the typing.
    void finished();

private:
    void refresh() override;
    void enter(hero::Pool pool, const QString& text);
    void showPoints(hero::Pool pool);

    std::map<hero::Pool, PoolBar*> bars_;
    ProblemBubble* problem_;
};

} // namespace alea::gui
