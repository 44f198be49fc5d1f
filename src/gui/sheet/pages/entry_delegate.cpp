#include "gui/sheet/pages/entry_delegate.h"

#include "app/sheet/check/check_text.h"
#include "app/sheet/pages/facts.h"
#include "app/sheet/pages/page_contents.h"
#include "gui/common/controls/choices.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

namespace alea::gui {
namespace {

using Kind = app::Entry::Kind;

/// Cuts `width` off the right end of `rest`.
QRect takeRight(QRect& rest, int width) {
    const QRect taken(rest.right() + 1 - width, rest.top(), width, rest.height());
    rest.setRight(taken.left() - 1);
    return taken;
}

int gutterOf(const QRect& cell, const QFontMetrics& metrics) {
    return std::clamp(cell.width() - EntryDelegate::wideWidth(metrics), kGap, 4 * kGap);
}

void drawLine(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text,
              const QColor& ink) {
    painter.setPen(ink);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void drawShare(QPainter& painter, const QRect& box, double share) {
    const double thickness = box.height() / 4.0;
    QRectF bar(box.left(), box.center().y() + 1 - thickness / 2, box.width(), thickness);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(colours().surface, colours().neutral, 0.35));
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
    bar.setWidth(bar.width() * share);
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
}

/// The name, and at the end of its box a detail, which gives way to a long name.
void drawName(QPainter& painter, QRect box, const app::EntryText& text, bool isLabel) {
    const QFontMetrics metrics = painter.fontMetrics();
    if (!text.detail.isEmpty()) {
        const int spare = box.width() - metrics.horizontalAdvance(text.name) - kGap;
        const int room = std::max(spare, box.width() / 3);
        const QString detail = metrics.horizontalAdvance(text.detail) < room
                                   ? text.detail
                                   : text.detail.section(" · ", 0, 0);
        const int width = std::min(metrics.horizontalAdvance(detail) + 1, room);
        drawLine(painter, takeRight(box, width), Qt::AlignRight, detail, colours().mutedText);
        takeRight(box, kGap / 2);
    }
    drawLine(painter, box, Qt::AlignLeft, text.name,
             isLabel ? colours().mutedText : colours().text);
}

} // namespace

EntryDelegate::EntryDelegate(const app::PageModel& model, QObject* parent)
    : QStyledItemDelegate(parent), model_(model) {}

int EntryDelegate::narrowWidth(const QFontMetrics& metrics) {
    return 16 * metrics.height();
}

int EntryDelegate::wideWidth(const QFontMetrics& metrics) {
    return 23 * metrics.height();
}

EntryDelegate::Parts EntryDelegate::partsOf(app::Entry entry, QRect cell,
                                            const QFontMetrics& metrics) const {
    const int line = metrics.height();
    const bool isWide = cell.width() >= wideWidth(metrics);
    QRect rest = cell.adjusted(kGap - 2, 0, -gutterOf(cell, metrics) - kGap / 2, 0);
    Parts parts;
    if (entry.kind == Kind::Talent || app::subjectOf(model_.hero(), entry)) {
        parts.chance =
            takeRight(rest, metrics.horizontalAdvance(app::wholePercentText({999, 1000})));
        parts.bar = takeRight(rest, (isWide ? 2 : 1) * line + kGap).adjusted(kGap / 2, 0, -2, 0);
        parts.value = takeRight(rest, 2 * line);
        if (isWide && entry.kind == Kind::Talent) {
            const bool isGerman = app::heroLanguage() == hero::Language::German;
            const int widest = metrics.horizontalAdvance(isGerman ? "MU/MU/KO  " : "COU/COU/CON  ");
            parts.check = takeRight(rest, widest + kGap).adjusted(kGap + kGap / 2, 0, 0, 0);
        }
    } else if (entry.kind == Kind::Fact) {
        parts.value = takeRight(rest, rest.width() - 8 * line);
    } else if (entry.kind == Kind::Coin) {
        parts.value = takeRight(rest, 5 * line);
    } else if (const app::EntryText text = app::entryText(model_.hero(), entry);
               !text.value.isEmpty()) {
        parts.value =
            takeRight(rest, std::max(3 * line, metrics.horizontalAdvance(text.value + "000")))
                .adjusted(kGap / 2, 0, 0, 0);
        if (text.inUse) {
            parts.tick = QRect(rest.left(), rest.center().y() + 1 - line / 2, line, line);
            rest.setLeft(parts.tick.right() + kGap);
        }
    }
    parts.name = rest;
    return parts;
}

void EntryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (const std::optional<app::Entry> entry = model_.entryAt(index)) {
        paintEntry(*painter, option, *entry, index.flags().testFlag(Qt::ItemIsEditable));
    } else {
        painter->setFont(fontOf(Role::Caption));
        drawLine(*painter, option.rect.adjusted(kGap - 2, kGap / 2, -kGap, 0), Qt::AlignLeft,
                 index.data().toString(), colours().mutedText);
    }
    painter->restore();
}

QWidget* EntryDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const {
    auto* editor = new QLineEdit(parent);
    editor->setAccessibleName(index.data().toString());
    editor->setMaxLength(
        std::max<int>(200, static_cast<int>(index.data(Qt::EditRole).toString().size())));
    if (const app::Entry entry = *model_.entryAt(index); entry.kind == Kind::Fact) {
        suggest(editor, app::factChoices(model_.hero().rules, static_cast<app::Fact>(entry.index)));
    } else {
        editor->setAlignment(Qt::AlignRight);
    }
    return editor;
}

void EntryDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // The view calls this whenever the page is laid out anew, also in the middle of typing.
    if (auto* field = qobject_cast<QLineEdit*>(editor); !field->isModified()) {
        field->setText(index.data(Qt::EditRole).toString());
        field->selectAll();
    }
}

void EntryDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& index) const {
    if (const std::optional<app::Entry> entry = model_.entryAt(index)) {
        editor->setGeometry(
            partsOf(*entry, option.rect, option.fontMetrics).value.adjusted(-kGap, 0, 2, 0));
    }
}

bool EntryDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                              const QStyleOptionViewItem& option, const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    QToolTip::showText(event->globalPos(), plainTip(index.data(Qt::ToolTipRole).toString()),
                       view->viewport(), option.rect);
    return true;
}

void EntryDelegate::paintEntry(QPainter& painter, const QStyleOptionViewItem& option,
                               app::Entry entry, bool takesValue) const {
    const Colours& theme = colours();
    const app::EntryText text = app::entryText(model_.hero(), entry);
    const Parts parts = partsOf(entry, option.rect, option.fontMetrics);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    // The view has put the style's own highlight there.
    painter.fillRect(option.rect, theme.surface);
    if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
        drawPanel(painter,
                  option.rect.adjusted(0, 0, -gutterOf(option.rect, option.fontMetrics), 0),
                  mix(theme.surface, theme.accent, isSelected ? 0.16 : 0.06),
                  option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : Qt::transparent);
    }
    if (text.inUse) {
        QStyleOptionViewItem tick = option;
        tick.rect = parts.tick;
        tick.state = QStyle::State_Enabled | (*text.inUse ? QStyle::State_On : QStyle::State_Off);
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &tick,
                                              &painter);
    }
    const bool isFact = entry.kind == Kind::Fact;
    drawName(painter, parts.name, text, isFact);
    drawLine(painter, parts.check, Qt::AlignLeft, text.check, theme.mutedText);
    if (const std::optional<Probability>& chance = model_.chanceOf(entry)) {
        drawShare(painter, parts.bar, chance->toDouble());
        drawLine(painter, parts.chance, Qt::AlignRight, app::wholePercentText(*chance), theme.text);
    } else if (!text.check.isEmpty()) {
        drawLine(painter, parts.chance, Qt::AlignRight, "?", theme.mutedText);
    }
    if (takesValue) {
        drawPanel(painter, parts.value.adjusted(0, 2, 0, -2), theme.surface, theme.border);
    }
    QFont font = option.font;
    font.setBold(!isFact);
    painter.setFont(font);
    drawLine(painter, parts.value.adjusted(isFact ? kGap / 2 : 0, 0, -kGap / 2, 0),
             isFact ? Qt::AlignLeft : Qt::AlignRight, text.value, theme.text);
}

} // namespace alea::gui
