#include "gui/dice/dice_strip.h"

#include "app/common/text.h"
#include "app/dice/dice_text.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace alea::gui {
namespace {

constexpr qsizetype kLongestTerm = 24;
constexpr std::size_t kMostChipsDescribed = 100;

QFont dieFont(QFont font) {
    font.setBold(true);
    return font;
}

int chipHeight(const QFontMetrics& metrics) {
    return metrics.height() * 7 / 4;
}

} // namespace

void DiceStrip::setRoll(const dice::Roll& roll) {
    chips_.clear();
    for (const dice::RolledTerm& term : roll.terms) {
        chips_.push_back({Chip::Kind::Words, app::DiceText::shortened(
                                                 QString::fromStdString(term.text), kLongestTerm)});
        for (const dice::RolledDie& die : term.dice) {
            addDie(die);
        }
        if (roll.terms.size() > 1 ? term.dice.size() > 1 : term.value != roll.total) {
            chips_.push_back({Chip::Kind::Words, "= " + app::countText(term.value) + "  "});
        }
    }
    if (!roll.complete) {
        chips_.push_back({Chip::Kind::Words, tr("and more dice than can be shown")});
    }
    placeChips();
    describe();
    update();
}

bool DiceStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto after = std::ranges::upper_bound(chips_, help->x(), {}, &Chip::left);
    const bool onChip = after != chips_.begin() && help->x() < after[-1].left + after[-1].width;
    QToolTip::showText(help->globalPos(), onChip ? meaning(after[-1].kind) : QString(), this);
    return true;
}

void DiceStrip::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto rightOf = [](const Chip& chip) { return chip.left + chip.width; };
    for (auto chip = std::ranges::lower_bound(chips_, event->rect().left(), {}, rightOf);
         chip != chips_.end() && chip->left <= event->rect().right(); ++chip) {
        paintChip(painter, *chip);
    }
}

void DiceStrip::addDie(const dice::RolledDie& die) {
    using enum Chip::Kind;
    for (const Outcome face : die.rerolled) {
        chips_.push_back({Rerolled, app::countText(face) + "↻"});
    }
    QStringList faces;
    mpz_class sum;
    for (const Outcome face : die.faces) {
        faces.append(app::countText(face));
        sum += face;
    }
    QString text = faces.isEmpty() ? app::countText(die.value) : faces.join("!+");
    if (die.exploded && faces.size() <= 1) {
        text += '!';
    }
    if (!faces.isEmpty() && sum != die.value) {
        text += "→" + app::countText(die.value);
    }
    if (!die.kept) {
        chips_.push_back({Dropped, text});
    } else if (die.score != 0) {
        chips_.push_back(die.score > 0 ? Chip{Success, text + " ✓"} : Chip{Failure, text + " ✗"});
    } else {
        chips_.push_back({die.exploded ? Exploded : Kept, text});
    }
}

void DiceStrip::placeChips() {
    const QFontMetrics metrics(dieFont(font()));
    // Thousands of dice have few different texts, and measuring one is slow.
    QHash<QString, int> widths;
    int left = 0;
    for (Chip& chip : chips_) {
        int& width = widths[chip.text];
        if (width == 0) {
            width = std::max(metrics.horizontalAdvance(chip.text) + kGap + 2, chipHeight(metrics));
        }
        chip.left = left;
        chip.width = width;
        left += width + kGap / 2;
    }
    setMinimumWidth(std::min(left, QWIDGETSIZE_MAX));
}

void DiceStrip::describe() {
    QStringList parts;
    for (const Chip& chip : std::span(chips_).first(std::min(chips_.size(), kMostChipsDescribed))) {
        const bool isPlain = chip.kind == Chip::Kind::Words || chip.kind == Chip::Kind::Kept;
        parts.append(isPlain ? chip.text : QString("%1 (%2)").arg(chip.text, meaning(chip.kind)));
    }
    setAccessibleName(parts.join(", "));
}

void DiceStrip::paintChip(QPainter& painter, const Chip& chip) const {
    using enum Chip::Kind;
    const Colours& theme = colours();
    const int side = chipHeight(fontMetrics());
    const QRectF box(chip.left, std::floor((height() - side) / 2.0), chip.width, side);
    const bool isOut = chip.kind == Dropped || chip.kind == Rerolled;
    const QColor colour = chip.kind == Success   ? theme.good
                          : chip.kind == Failure ? theme.bad
                                                 : theme.accent;
    if (isOut) {
        drawPanel(painter, box, theme.surface, theme.border);
        painter.setPen(QPen(theme.mutedText, 1));
        painter.drawLine(box.bottomLeft() + QPointF(4, -4), box.topRight() + QPointF(-4, 4));
    } else if (chip.kind != Words) {
        drawPanel(painter, box, mix(theme.surface, colour, chip.kind == Kept ? 0.1 : 0.25), colour);
    }
    const bool isQuiet = isOut || chip.kind == Words;
    painter.setFont(isQuiet ? font() : dieFont(font()));
    painter.setPen(isQuiet ? theme.mutedText : theme.text);
    painter.drawText(box, Qt::AlignCenter, chip.text);
}

QString DiceStrip::meaning(Chip::Kind kind) {
    switch (kind) {
    case Chip::Kind::Words:
        return {};
    case Chip::Kind::Kept:
        //: Said of a die, as are the next five.
        return tr("kept");
    case Chip::Kind::Exploded:
        return tr("exploded");
    case Chip::Kind::Success:
        return tr("a success");
    case Chip::Kind::Failure:
        return tr("a failure");
    case Chip::Kind::Dropped:
        return tr("dropped");
    case Chip::Kind::Rerolled:
        return tr("re-rolled");
    }
    Q_UNREACHABLE();
}

} // namespace alea::gui
