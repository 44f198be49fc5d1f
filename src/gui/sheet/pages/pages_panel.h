#pragma once

#include "app/sheet/check/check_inputs.h"
#include "app/sheet/pages/entry.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

#include <optional>

namespace alea::app {
class PageModel;
class Sheet;
} // namespace alea::app

namespace alea::gui {

class CombatPage;
class EntryForm;

/// The pages of the sheet under their switch and the search. An entry that is rolled becomes the
/// subject of the check when it is selected.
class PagesPanel : public QFrame {
    Q_OBJECT

public:
    explicit PagesPanel(QWidget* parent = nullptr);
    ~PagesPanel() override;

    void attach(app::Sheet& sheet);
    /// Add, details, pin and remove.
    [[nodiscard]] QList<QAction*> entryActions() const;
    void setEditing(bool editing);
    void focusSearch();
    /// Goes to the first value of the page while editing, and to the search in play.
    void resume();
    void editTalent(const std::string& id);
    void showPage(app::SheetPage page);
    [[nodiscard]] bool showsCombat() const;

signals:
    /// The player settled on the subject, and maybe on the modifier too.
    void picked(bool withModifier);
    /// The player typed the start of a modifier or of dice on the page.
    void typedForCheck(const QString& text);
    /// The Combat page came or went.
    void combatShown(bool shown);
    /// The player settled on a roll of the fight.
    void pickedInCombat();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] app::PageModel& model() const;
    void connectView();
    void connectActions();
    void showCombat(bool shown);
    /// False for an entry that is no weapon.
    bool attackWith(app::Entry entry, std::optional<int> modifier);
    void search(const QString& text);
    void choose(app::Entry entry);
    void open(app::Entry entry);
    /// Leaves the search for the entry's own page.
    void reveal(app::Entry entry);
    void followSubject();
    void refresh();
    void showActions();
    void openForm(std::optional<app::Entry> edited);
    void openForm(std::optional<app::Entry> edited, app::SheetPage page, const QString& name);
    void closeForm();

    Form<class Ui_PagesPanel> ui_;
    app::Sheet* sheet_ = nullptr;
    /// A selected entry that is not the subject of the check.
    std::optional<app::Entry> read_;
    /// Returns if the search ends on nothing to roll, since its first letters found something else.
    app::Subject beforeSearch_;
    EntryForm* form_ = nullptr;
    /// Made when it is first shown.
    CombatPage* combat_ = nullptr;
};

} // namespace alea::gui
