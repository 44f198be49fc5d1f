#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/common/tab.h"

#include <memory>
#include <string>

namespace alea::app {
class Sheet;
enum class StrikeKind;
} // namespace alea::app

namespace alea::gui {

class CheckPanel;
class StrikePanel;
class TablePage;

/// The hero's header over the pages and the check, or the game master's table in their place.
class SheetTab : public Tab {
    Q_OBJECT

public:
    explicit SheetTab(app::Context& context, QWidget* parent = nullptr);
    ~SheetTab() override;

    /// Imports heroes from files that were dropped on the window or named on the command line.
    void importFiles(const QStringList& paths);
    /// Asks which files to import.
    void chooseFilesToImport();

    [[nodiscard]] QList<QAction*> fileActions() const override { return fileActions_; }
    [[nodiscard]] QList<QAction*> editActions() const override { return editActions_; }
    [[nodiscard]] HelpTopic helpTopic() const override;
    void settle() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectParts();
    void connectActions();
    void buildMenus();
    void nameUndoSteps();
    void showTable(bool shown);
    void showCombat(bool shown);
    void goToCombat(app::StrikeKind kind);
    void followRules();
    void setEditing(bool editing);
    void rename();
    void focusSearch();
    void deleteHero();

    app::Context& context_;
    std::unique_ptr<app::Sheet> sheet_;
    Form<class Ui_SheetTab> ui_;
    CheckPanel* checkPanel_ = nullptr;
    /// These are made when they are first asked for.
    StrikePanel* strikePanel_ = nullptr;
    TablePage* tablePage_ = nullptr;
    QList<QAction*> fileActions_;
    QList<QAction*> editActions_;
};

} // namespace alea::gui
