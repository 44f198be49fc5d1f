#include "gui/dice/program/call_completer.h"

#include "app/common/text.h"
#include "engine/internal/program/vocabulary.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/program/program_highlighter.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace alea::gui {
namespace {

/// The words between an open `[` and the cursor. Not in a comment or a text.
std::optional<QString> startedName(const QTextCursor& cursor) {
    static const QRegularExpression kName(R"(\[ *([a-z][a-z ]*|)$)");
    const QString line = cursor.block().text().left(cursor.positionInBlock());
    const int open = cursor.block().previous().userState();
    const std::u32string units = unitsOf(open > 0 ? QChar(open) + line : line);
    const std::vector<program::Token> tokens = program::tokensOf(units);
    const QRegularExpressionMatch name = kName.match(line);
    if (!name.hasMatch() || tokens[tokens.size() - 2].isOpen()) {
        return std::nullopt;
    }
    return name.captured(1);
}

} // namespace

CallCompleter::CallCompleter(QPlainTextEdit& editor) : QCompleter(&editor), editor_(editor) {
    setModel(&calls_);
    setWidget(&editor);
    setMaxVisibleItems(10);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this,
            &CallCompleter::finishCall);
}

void CallCompleter::follow(bool isAskedFor) {
    QTextCursor cursor = editor_.textCursor();
    const std::optional<QString> name = startedName(cursor);
    if (!name || (name->isEmpty() && !isAskedFor)) {
        popup()->hide();
        return;
    }
    calls_.clear();
    for (const auto& [call, help] : program::callablesIn(editor_.toPlainText().toStdString())) {
        // Typing matches the start of any of its words.
        if (const QString text = QString::fromStdString(call); (' ' + text).contains(' ' + *name)) {
            auto* item = new QStandardItem(text);
            item->setToolTip(help ? plainTip(app::toText(*help)) : QString());
            calls_.insertRow(
                text.startsWith(*name)
                    ? static_cast<int>(calls_.findItems(*name, Qt::MatchStartsWith).size())
                    : calls_.rowCount(),
                item);
        }
    }
    popup()->setFont(editor_.font());
    cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, static_cast<int>(name->size()));
    QRect place = editor_.cursorRect(cursor).translated(editor_.viewport()->pos());
    place.setWidth(std::min(popup()->sizeHintForColumn(0) + 3 * kGap, editor_.width()));
    complete(place);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void CallCompleter::finishCall(const QString& call) {
    QTextCursor cursor = editor_.textCursor();
    const int start =
        cursor.block().position() +
        static_cast<int>(cursor.block().text().left(cursor.positionInBlock()).lastIndexOf('['));
    if (editor_.document()->characterAt(cursor.position()) == ']') {
        cursor.movePosition(QTextCursor::Right);
    }
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    editor_.setTextCursor(cursor);
    insertCall(call);
}

void CallCompleter::insertCall(const QString& call) {
    static const QRegularExpression kArgument("[A-Z_]+");
    const QString text = '[' + call + ']';
    const int start = editor_.textCursor().selectionStart();
    editor_.insertPlainText(text);
    arguments_.clear();
    for (const QRegularExpressionMatch& match : kArgument.globalMatch(text)) {
        QTextCursor& argument = arguments_.emplace_back(editor_.document());
        argument.setPosition(start + static_cast<int>(match.capturedStart()));
        argument.setPosition(start + static_cast<int>(match.capturedEnd()),
                             QTextCursor::KeepAnchor);
    }
    if (!arguments_.isEmpty()) {
        // The last stop is behind the bracket.
        arguments_.append(editor_.textCursor());
    }
    selectNextArgument();
}

bool CallCompleter::selectNextArgument() {
    const QTextCursor cursor = editor_.textCursor();
    if (arguments_.isEmpty() || arguments_.front().block() != cursor.block()) {
        arguments_.clear();
        return false;
    }
    editor_.setTextCursor(arguments_.takeFirst());
    return true;
}

} // namespace alea::gui
