#include "gui/sheet/pages/notes_edit.h"

#include "app/sheet/hero_editor.h"

#include <QTextBlock>

namespace alea::gui {

NotesEdit::NotesEdit(QWidget* parent) : QPlainTextEdit(parent) {
    setUndoRedoEnabled(false);
}

void NotesEdit::attach(app::HeroLibrary& library) {
    library_ = &library;
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        shown_ = toPlainText().toStdString();
        app::HeroEditor(*library_).setNotes(toPlainText());
    });
    connect(&library, &app::HeroLibrary::changed, this, &NotesEdit::followLibrary);
}

void NotesEdit::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(line)));
    setFocus();
}

void NotesEdit::showEvent(QShowEvent* event) {
    followLibrary();
    QPlainTextEdit::showEvent(event);
}

void NotesEdit::followLibrary() {
    if (const std::string& notes = library_->current()->profile.notes;
        isVisible() && notes != shown_) {
        const QSignalBlocker quiet(this);
        shown_ = notes;
        setPlainText(QString::fromStdString(notes));
    }
}

} // namespace alea::gui
