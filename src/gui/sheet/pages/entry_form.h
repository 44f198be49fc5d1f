#pragma once

#include "app/sheet/hero_editor.h"
#include "app/sheet/pages/entry.h"

#include <QWidget>

class QPushButton;

namespace alea::gui {

/// Adds or edits one entry of the current hero. Nothing changes until it is saved.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    /// What a new entry starts from: the page that it is added to, and what was searched for.
    struct Start {
        std::optional<app::Entry> edited;
        app::SheetPage page;
        QString name;
    };

signals:
    /// With the entry if it was saved. It may also have been cancelled, or have gone out of reach.
    void finished(std::optional<alea::app::Entry> saved);

protected:
    EntryForm(app::HeroLibrary& library, const Start& start, QWidget* parent);

    [[nodiscard]] app::HeroEditor editor() const { return app::HeroEditor(library_); }
    [[nodiscard]] const hero::Hero& hero() const { return *library_.current(); }
    [[nodiscard]] const std::optional<app::Entry>& edited() const { return edited_; }
    void connectButtons(QPushButton* save, QPushButton* cancel, QPushButton* remove);

    /// Nothing if the form has said what is wrong.
    virtual std::optional<app::Entry> save() = 0;
    /// Whether the hero's entry in the edited place is still the one that the form shows.
    [[nodiscard]] virtual bool isInPlace() const = 0;

    void keyPressEvent(QKeyEvent* event) override;

private:
    void trySaving();

    app::HeroLibrary& library_;
    app::HeroId heroId_;
    dsa::Rules rules_;
    std::optional<app::Entry> edited_;
    bool isSaving_ = false;
};

} // namespace alea::gui
