#pragma once

#include "engine/text/message.h"

#include <QPlainTextEdit>

namespace alea::gui {

class CallCompleter;

/// Well past what a program may have, so that it is refused and not silently cut.
inline constexpr qsizetype kLongestPastedProgram = 500'000;

/// An editor for programs: line numbers, colours, matching brackets, indents and completion.
class ProgramEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ProgramEdit(QWidget* parent = nullptr);

    /// One step that can be undone, unless the editor is empty. Does not emit edited().
    void setProgram(const std::string& text);
    /// Underlines their spans.
    void setMessages(const std::optional<Message>& error, const std::vector<Message>& notes);
    void goTo(Span span);
    void insertCall(const QString& call);

signals:
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    class Gutter;

    void followLooks();
    void fitGutter();
    void paintGutter();
    [[nodiscard]] QTextCursor cursorAt(Span span) const;
    void showMarks();
    void startLine();
    void closeBlock();

    Gutter* gutter_;
    CallCompleter* completer_;
    QList<QTextEdit::ExtraSelection> underlines_;
    int errorLine_ = -1;
    bool isBeingSet_ = false;
};

} // namespace alea::gui
