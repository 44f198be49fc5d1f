#include "gui/dice/formula_edit.h"

#include "app/common/text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"

#include <QPainter>

namespace alea::gui {
namespace {

constexpr int kWaveHeight = 3;
constexpr qsizetype kLongestInSight = 10;

} // namespace

void showText(QLineEdit* field, const QString& text) {
    if (field->text() != text) {
        field->setText(text);
        if (text.size() > kLongestInSight) {
            field->home(false);
        }
    }
}

void FormulaEdit::setFormula(const std::string& text) {
    showText(this, QString::fromStdString(text));
}

void FormulaEdit::setError(const std::optional<Message>& error) {
    setRole(this, error ? Role::Invalid : Role::Plain);
    setAccessibleDescription(error ? app::toText(*error) : QString());
    if (const auto span = error ? error->span() : std::nullopt; span != span_) {
        span_ = span;
        update();
    }
}

QRect FormulaEdit::underline() const {
    if (!span_) {
        return {};
    }
    const QFontMetrics metrics = fontMetrics();
    const QRect cursor = cursorRect();
    // The cursor is the one place whose position QLineEdit tells, however the text is scrolled.
    const int origin =
        cursor.center().x() - metrics.horizontalAdvance(text().left(cursorPosition()));
    const std::u32string characters = text().toStdU32String();
    const auto xOf = [&](std::size_t column) {
        return origin +
               metrics.horizontalAdvance(QString::fromStdU32String(characters.substr(0, column)));
    };
    const int left = xOf(span_->start);
    const int width =
        std::max(xOf(span_->start + span_->length) - left, metrics.averageCharWidth());
    return {left + 1, cursor.top() + metrics.ascent() + 2, width, kWaveHeight};
}

void FormulaEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    const QRect wave = underline() & rect().adjusted(2, 0, -2, 0);
    QPolygon points;
    for (int x = wave.left(); x <= wave.right() + 1; x += 2) {
        points.append({x, points.size() % 2 == 0 ? wave.bottom() : wave.top()});
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().bad, 1.5));
    painter.drawPolyline(points);
}

} // namespace alea::gui
