#pragma once

#include "app/roulette/entries_model.h"
#include "gui/common/data_table.h"

#include <QWidget>

#include <memory>

namespace Ui {
class NamedPanel;
}

namespace alea::gui {

/// "Just spin": the winner, and the entries and history of the wheel in use.
class NamedPanel : public QWidget {
    Q_OBJECT

public:
    /// Starts a game on the weights, unless the game refuses them.
    using Play = std::function<Result<void>(const std::vector<int>& weights)>;

    NamedPanel(app::NamedWheels& wheels, Play play);
    ~NamedPanel() override;

    [[nodiscard]] QList<QAction*> editActions() const;
    void openList(const QString& path);

signals:
    void spinRequested();
    /// A button has done its work, and the next key belongs to the wheel.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page { Table, Text, History };

    void setUpTables();
    void connectWheelActions(Play play);
    void connectEntryActions();
    void enableActions();
    void showPage(int page);

    void setRenaming(bool renaming);
    void deleteWheel();
    void deleteSelectedEntries();
    void pasteList();
    void readTypedList();
    bool report(const Result<std::vector<Message>>& notes);

    void retranslate();
    void refresh();
    void showTitles();
    void showWinner();
    void showNotes();

    app::NamedWheels& wheels_;
    app::EntriesModel entries_;
    DataTableModel history_;
    std::unique_ptr<Ui::NamedPanel> ui_;
    std::vector<Message> notes_;
    /// What the text stands for. It is rewritten only when the entries change in another way.
    app::NamedWheels::Entries entriesInText_;
    bool readingText_ = false;
};

} // namespace alea::gui
