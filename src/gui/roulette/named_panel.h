#pragma once

#include "app/roulette/entries_model.h"
#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"
#include "gui/roulette/wheel_chooser.h"

#include <QWidget>

#include <map>

namespace alea::gui {

/// "Just spin": the winner, and the entries and history of the wheel in use.
class NamedPanel : public QWidget {
    Q_OBJECT

public:
    NamedPanel(app::NamedWheels& wheels, WheelChooser::Play play);

    [[nodiscard]] QList<QAction*> editActions() const;

signals:
    void spinRequested();
    /// A button has done its work, and the next key belongs to the wheel.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page { Table, Text, History };

    void setUpTables();
    void connectControls();
    void enableActions();
    void showPage(int page);

    void deleteSelectedEntries();
    void chooseList();
    void pasteList();
    void readTypedList();
    [[nodiscard]] const std::string& title() const;
    void showText();
    void showDraftProblem();
    bool report(const Result<std::vector<Message>>& notes);

    void retranslate();
    void refresh();
    void fitColumns();
    void showNotes();

    app::NamedWheels& wheels_;
    app::EntriesModel entries_;
    DataTableModel history_;
    Form<class Ui_NamedPanel> ui_;
    std::vector<Message> notes_;
    /// What the text stands for. It is rewritten only when the entries change in another way.
    app::NamedWheels::Entries entriesInText_;
    bool readingText_ = false;
    std::string titleInText_;
    /// By wheel: a text that is no good list yet, kept while the player looks at another wheel.
    std::map<std::string, QString> drafts_;
};

} // namespace alea::gui
