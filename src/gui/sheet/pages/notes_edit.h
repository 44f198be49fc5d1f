#pragma once

#include "app/sheet/hero_library.h"

#include <QPlainTextEdit>

namespace alea::gui {

/// The current hero's notes. What is typed is saved, and undone, as any other edit.
class NotesEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NotesEdit(QWidget* parent = nullptr);

    void attach(app::HeroLibrary& library);
    /// Puts the cursor on a line, counted from 0, and takes the focus.
    void goToLine(int line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followLibrary();

    app::HeroLibrary* library_ = nullptr;
    /// The notes that the text stands for.
    std::string shown_;
};

} // namespace alea::gui
