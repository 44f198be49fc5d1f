#include "gui/dice/inputs/brief_text.h"

#include "app/dice/dice_text.h"
#include "gui/common/look/when_changed.h"

#include <QResizeEvent>

#include <ranges>

namespace alea::gui {

BriefText::BriefText(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWordWrap(true);
    connect(this, &QLabel::linkActivated, this, [this] {
        isOpen_ = !isOpen_;
        fit();
    });
    whenLooksChange(this, [this] { fit(); });
}

void BriefText::setBrief(const QString& text, int lines, int reserved) {
    if (std::tie(text, lines, reserved) != std::tie(text_, lines_, reserved_)) {
        std::tie(text_, lines_, reserved_) = std::tie(text, lines, reserved);
        isOpen_ = false;
        setAccessibleName(text);
        setVisible(reserved > 0 || !text.isEmpty());
        fit();
    }
}

void BriefText::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        fit();
    }
}

void BriefText::fit() {
    const QFontMetrics metrics = fontMetrics();
    const int line = metrics.height() + 1;
    const auto fits = [&](const QString& text) {
        const QRect room(0, 0, width() - metrics.averageCharWidth(), 0);
        const QRect needed = metrics.boundingRect(room, Qt::TextWordWrap, text);
        return needed.height() <= lines_ * line;
    };
    QString shown = text_;
    QString link;
    if (!fits(text_)) {
        //: A link that shows the rest of a long text, and one that hides it again.
        link = isOpen_ ? tr("less") : tr("more");
    }
    if (!link.isEmpty() && !isOpen_) {
        const auto lengths = std::views::iota(2, static_cast<int>(text_.size()) + 2);
        const auto tooLong = std::ranges::partition_point(lengths, [&](int length) {
            return fits(app::DiceText::shortened(text_, length) + ' ' + link);
        });
        shown = app::DiceText::shortened(text_, std::max(*tooLong - 1, 2));
    }
    setMinimumHeight(reserved_ * line);
    setTextInteractionFlags(link.isEmpty()
                                ? Qt::NoTextInteraction
                                : Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(link.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    setText(shown.toHtmlEscaped().replace('\n', "<br>") +
            (link.isEmpty() ? QString() : " <a href='#'>" + link + "</a>"));
}

} // namespace alea::gui
