#include "gui/dice/program/program_edit.h"

#include "app/common/text.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "gui/dice/program/call_completer.h"
#include "gui/dice/program/program_highlighter.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFontDatabase>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace alea::gui {
namespace {

constexpr QLatin1String kIndent("  ");

/// The places of the bracket that touches `position` and of its partner, if it has one.
QList<int> bracketsAt(const QString& text, int position) {
    constexpr std::u32string_view kOpening = U"([{";
    constexpr std::u32string_view kClosing = U")]}";
    const std::u32string units = unitsOf(text);
    const auto touches = [position](int place) {
        return place == position || place + 1 == position;
    };
    QList<int> open;
    for (const program::Token& token : program::tokensOf(units)) {
        const auto place = static_cast<int>(token.start);
        if (token.kind != program::Token::Kind::Sign) {
            continue;
        }
        if (kOpening.contains(token.text[0])) {
            open.append(place);
        } else if (kClosing.contains(token.text[0]) && !open.isEmpty()) {
            const int partner = open.takeLast();
            if (touches(place) || touches(partner)) {
                const bool fits = kOpening.find(units[static_cast<std::size_t>(partner)]) ==
                                  kClosing.find(token.text[0]);
                return fits ? QList{partner, place} : QList<int>();
            }
        }
    }
    return {};
}

} // namespace

class ProgramEdit::Gutter : public QWidget {
public:
    explicit Gutter(ProgramEdit* editor) : QWidget(editor), editor_(editor) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override { editor_->paintGutter(); }

private:
    ProgramEdit* editor_;
};

ProgramEdit::ProgramEdit(QWidget* parent)
    : QPlainTextEdit(parent), gutter_(new Gutter(this)), completer_(new CallCompleter(*this)) {
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    viewport()->setAutoFillBackground(false);
    auto* highlighter = new ProgramHighlighter(document());
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isBeingSet_) {
            emit edited();
        }
    });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ProgramEdit::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &ProgramEdit::showMarks);
    whenLooksChange(this, [this, highlighter] {
        followLooks();
        highlighter->rehighlight();
    });
    followLooks();
}

void ProgramEdit::setProgram(const std::string& text) {
    const QScopedValueRollback setting(isBeingSet_, true);
    if (document()->isEmpty()) {
        setPlainText(QString::fromStdString(text));
    } else {
        QTextCursor all(document());
        all.select(QTextCursor::Document);
        all.insertText(QString::fromStdString(text));
    }
    moveCursor(QTextCursor::Start);
}

void ProgramEdit::setMessages(const std::optional<Message>& error,
                              const std::vector<Message>& notes) {
    underlines_.clear();
    const auto underline = [this](const Message& message, const QColor& colour) {
        if (message.span()) {
            QTextEdit::ExtraSelection& mark = underlines_.emplace_back();
            mark.cursor = cursorAt(*message.span());
            mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            mark.format.setUnderlineColor(colour);
            mark.format.setBackground(mix(colours().surface, colour, 0.15));
        }
    };
    for (const Message& note : notes) {
        underline(note, colours().series[1]);
    }
    errorLine_ = -1;
    if (error && error->span()) {
        underline(*error, colours().bad);
        errorLine_ =
            document()->findBlock(underlines_.back().cursor.selectionStart()).blockNumber();
    }
    setAccessibleDescription(error ? app::toText(*error) : QString());
    showMarks();
}

void ProgramEdit::goTo(Span span) {
    setTextCursor(cursorAt(span));
    setFocus();
}

void ProgramEdit::insertCall(const QString& call) {
    completer_->insertCall(call);
    setFocus();
}

void ProgramEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isCompleting = completer_->popup()->isVisible();
    if (isCompleting && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The list takes these.
        return;
    }
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        completer_->follow(true);
        return;
    }
    if (isEnter) {
        startLine();
        return;
    }
    if (event->text() == "}") {
        closeBlock();
    }
    QPlainTextEdit::keyPressEvent(event);
    if (isCompleting || (!event->text().isEmpty() && event->text().front().isLower())) {
        completer_->follow(false);
    }
}

bool ProgramEdit::focusNextPrevChild(bool next) {
    return (next && hasFocus() && completer_->selectNextArgument()) ||
           QPlainTextEdit::focusNextPrevChild(next);
}

void ProgramEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void ProgramEdit::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().left(kLongestPastedProgram));
}

void ProgramEdit::followLooks() {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(0.95 * QApplication::font().pointSizeF());
    if (fixed != font()) {
        setFont(fixed);
    }
    setTabStopDistance(QFontMetricsF(fixed).horizontalAdvance(kIndent));
    fitGutter();
}

void ProgramEdit::fitGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + kGap;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, height());
}

void ProgramEdit::paintGutter() {
    QPainter painter(gutter_);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > gutter_->height()) {
            break;
        }
        painter.setPen(block.blockNumber() == errorLine_ ? colours().bad
                       : block == textCursor().block()   ? colours().text
                                                         : colours().mutedText);
        painter.drawText(QRectF(0, line.top(), gutter_->width() - kGap, line.height()),
                         Qt::AlignRight | Qt::AlignTop, QString::number(block.blockNumber() + 1));
    }
}

QTextCursor ProgramEdit::cursorAt(Span span) const {
    // A span counts characters, and a cursor their halves.
    const std::u32string text = toPlainText().toStdU32String();
    const auto positionOf = [&](std::size_t column) {
        return static_cast<int>(QString::fromStdU32String(text.substr(0, column)).size());
    };
    // What is missing has no length, so the character before it is marked.
    const std::size_t start = span.length == 0 && span.start > 0 ? span.start - 1 : span.start;
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(start));
    cursor.setPosition(positionOf(span.start + span.length), QTextCursor::KeepAnchor);
    return cursor;
}

void ProgramEdit::showMarks() {
    QList<QTextEdit::ExtraSelection> marks = underlines_;
    const int position = textCursor().position();
    const QString brackets = "()[]{}";
    if (brackets.contains(document()->characterAt(position)) ||
        brackets.contains(document()->characterAt(position - 1))) {
        for (const int place : bracketsAt(toPlainText(), position)) {
            QTextEdit::ExtraSelection& mark = marks.emplace_back();
            mark.cursor = QTextCursor(document());
            mark.cursor.setPosition(place);
            mark.cursor.setPosition(place + 1, QTextCursor::KeepAnchor);
            mark.format.setBackground(mix(colours().surface, colours().accent, 0.25));
        }
    }
    setExtraSelections(marks);
    gutter_->update();
}

void ProgramEdit::startLine() {
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const auto text = std::ranges::find_if_not(before, [](QChar c) { return c.isSpace(); });
    insertPlainText('\n' + before.left(text - before.begin()) +
                    (before.trimmed().endsWith('{') ? kIndent : QLatin1String()));
    ensureCursorVisible();
}

void ProgramEdit::closeBlock() {
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    if (!cursor.hasSelection() && before.trimmed().isEmpty() && before.endsWith(kIndent)) {
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                            static_cast<int>(kIndent.size()));
        setTextCursor(cursor);
    }
}

} // namespace alea::gui
