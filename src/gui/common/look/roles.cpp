#include "gui/common/look/roles.h"

#include "gui/common/look/theme.h"

#include <QApplication>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QTextDocument>

#include <algorithm>
#include <array>

namespace alea::gui {
namespace {

constexpr const char* kRoleProperty = "role";

struct RoleLooks {
    Role role;
    const char* name;
    /// Anything but 1 is bold too.
    double scale;
    QPalette::ColorRole colour;
};

constexpr std::array<RoleLooks, 12> kRoleLooks{{
    {Role::Plain, "plain", 1, QPalette::WindowText},
    {Role::Answer, "answer", 2.9, QPalette::Link},
    {Role::Heading, "heading", 1.25, QPalette::WindowText},
    {Role::Caption, "caption", 0.85, QPalette::PlaceholderText},
    {Role::Muted, "muted", 1, QPalette::PlaceholderText},
    {Role::Good, "good", 1, QPalette::LinkVisited},
    {Role::Bad, "bad", 1, QPalette::BrightText},
    {Role::GoodHeading, "goodheading", 1.25, QPalette::LinkVisited},
    {Role::BadHeading, "badheading", 1.25, QPalette::BrightText},
    {Role::Primary, "primary", 1, QPalette::WindowText},
    {Role::Card, "card", 1, QPalette::WindowText},
    {Role::Invalid, "invalid", 1, QPalette::WindowText},
}};

const RoleLooks& looksOf(Role role) {
    return *std::ranges::find(kRoleLooks, role, &RoleLooks::role);
}

/// Qt paints no ground behind an opaque child, such as a chart, so each repaint would blend with
/// the one before.
class Dimming : public QGraphicsOpacityEffect {
public:
    explicit Dimming(QWidget* widget) : QGraphicsOpacityEffect(widget) { setOpacity(0.4); }

protected:
    void draw(QPainter* painter) override {
        const QWidget* above = static_cast<QWidget*>(parent())->parentWidget();
        while (above != nullptr && roleOf(above) != Role::Card) {
            above = above->parentWidget();
        }
        painter->fillRect(sourceBoundingRect(),
                          above != nullptr ? colours().surface : colours().window);
        QGraphicsOpacityEffect::draw(painter);
    }
};

} // namespace

void setRole(QWidget* widget, Role role) {
    if (roleOf(widget) != role) {
        widget->setProperty(kRoleProperty, QString(looksOf(role).name));
        applyRole(widget);
        widget->update();
    }
}

Role roleOf(const QWidget* widget) {
    const QString name = widget == nullptr ? QString() : widget->property(kRoleProperty).toString();
    const auto* found = std::ranges::find_if(
        kRoleLooks, [&](const RoleLooks& looks) { return name == QLatin1String(looks.name); });
    return found == kRoleLooks.end() ? Role::Plain : found->role;
}

QFont fontOf(Role role) {
    QFont font;
    if (const double scale = looksOf(role).scale; scale != 1) {
        font.setPointSizeF(QApplication::font().pointSizeF() * scale);
        font.setBold(true);
    }
    if (role == Role::Caption) {
        font.setCapitalization(QFont::AllUppercase);
    }
    return font;
}

void applyRole(QWidget* widget) {
    if (qobject_cast<QLabel*>(widget) != nullptr && widget->property(kRoleProperty).isValid()) {
        widget->setFont(fontOf(roleOf(widget)));
        widget->setForegroundRole(looksOf(roleOf(widget)).colour);
    }
}

void setDimmed(QWidget* widget, bool dimmed) {
    if (dimmed == (widget->graphicsEffect() != nullptr)) {
        return;
    }
    widget->setGraphicsEffect(dimmed ? new Dimming(widget) : nullptr);
    // Qt leaves out the opaque ones, such as a plot.
    for (QWidget* child : widget->findChildren<QWidget*>()) {
        child->update();
    }
}

void showThrough(QScrollArea* area) {
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainTip(const QString& text) {
    constexpr qsizetype kLongestUnwrappedLine = 70;
    const bool wraps = std::ranges::any_of(
        text.split('\n'), [](const QString& line) { return line.size() > kLongestUnwrappedLine; });
    // A screen reader would spell out markup that is not needed.
    if (!wraps && !Qt::mightBeRichText(text)) {
        return text;
    }
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

} // namespace alea::gui
