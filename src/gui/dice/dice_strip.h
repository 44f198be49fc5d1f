#pragma once

#include "engine/dice/roll.h"

#include <QWidget>

namespace alea::gui {

/// The dice of a roll in a line, term by term. Marks, not colours alone, tell what befell each.
class DiceStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setRoll(const dice::Roll& roll);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        enum class Kind { Words, Kept, Exploded, Success, Failure, Dropped, Rerolled };

        Kind kind;
        QString text;
        int left = 0;
        int width = 0;
    };

    void addDie(const dice::RolledDie& die);
    void placeChips();
    void describe();
    void paintChip(QPainter& painter, const Chip& chip) const;
    [[nodiscard]] static QString meaning(Chip::Kind kind);

    std::vector<Chip> chips_;
};

} // namespace alea::gui
