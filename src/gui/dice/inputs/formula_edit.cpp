#include "gui/dice/inputs/formula_edit.h"

#include "app/common/text.h"
#include "engine/internal/program/carry_over.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/program/program_edit.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace alea::gui {

FormulaEdit::FormulaEdit(QWidget* parent) : QPlainTextEdit(parent) {
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setViewportMargins(kGap / 2, 0, 0, 0);
    viewport()->setAutoFillBackground(false);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        updateGeometry();
        if (!isBeingSet_) {
            text_ = toPlainText().toStdString();
            emit edited();
        }
    });
}

void FormulaEdit::setFormula(const std::string& text) {
    if (std::exchange(text_, text) != text) {
        const QScopedValueRollback setting(isBeingSet_, true);
        setPlainText(QString::fromStdString(text));
        if (lineCount() <= mostLines_) {
            moveCursor(QTextCursor::End);
        }
    }
}

void FormulaEdit::setError(const std::optional<Message>& error) {
    setRole(this, error ? Role::Invalid : Role::Plain);
    setAccessibleDescription(error ? app::toText(*error) : QString());
    QList<QTextEdit::ExtraSelection> underlines;
    if (const auto span = error ? error->span() : std::nullopt) {
        // A span counts characters, and a cursor their halves.
        const std::u32string text = toPlainText().toStdU32String();
        const auto positionOf = [&](std::size_t column) {
            return static_cast<int>(QString::fromStdU32String(text.substr(0, column)).size());
        };
        const std::size_t last = std::max(text.size(), 1UZ) - 1;
        QTextEdit::ExtraSelection underline{QTextCursor(document()), {}};
        underline.cursor.setPosition(positionOf(std::min(span->start, last)));
        underline.cursor.setPosition(positionOf(span->start + std::max(span->length, 1UZ)),
                                     QTextCursor::KeepAnchor);
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(colours().bad);
        underline.format.setBackground(mix(colours().surface, colours().bad, 0.15));
        underlines.append(underline);
    }
    setExtraSelections(underlines);
}

void FormulaEdit::setMostLines(int lines) {
    if (std::exchange(mostLines_, lines) != lines) {
        updateGeometry();
    }
}

QSize FormulaEdit::sizeHint() const {
    const int lines = std::clamp(lineCount(), 1, mostLines_);
    const int frame = 2 * (frameWidth() + qRound(document()->documentMargin()));
    return {0, lines * (fontMetrics().height() + 1) + frame + 1};
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        event->ignore();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void FormulaEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    updateGeometry();
}

void FormulaEdit::insertFromMimeData(const QMimeData* source) {
    // Well past what a formula may have, so that it is refused and not silently cut.
    constexpr qsizetype kLongestPaste = 10'000;
    const QString text = source->text().trimmed().left(kLongestPastedProgram);
    // A program may be longer, and is to reach its page whole.
    const bool staysWhole = text.size() <= kLongestPaste || program::programIn(text.toStdString());
    insertPlainText(staysWhole ? text : text.left(kLongestPaste));
}

int FormulaEdit::lineCount() const {
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines <= mostLines_;
         block = block.next()) {
        // Asking for its size lays it out.
        std::ignore = blockBoundingRect(block);
        lines += block.lineCount();
    }
    return lines;
}

} // namespace alea::gui
