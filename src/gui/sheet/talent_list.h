#pragma once

#include "gui/common/look/when_changed.h"

#include <QWidget>

#include <string>

namespace alea::app {
class Sheet;
}

namespace alea::gui {

/// The search field and the table of talents, whose selected row is the subject of the check.
class TalentList : public QWidget {
    Q_OBJECT

public:
    explicit TalentList(QWidget* parent = nullptr);
    ~TalentList() override;

    void attach(app::Sheet& sheet);
    /// Add, edit, pin and remove.
    [[nodiscard]] QList<QAction*> talentActions() const;
    void focusSearch();
    void clearSearch();

signals:
    /// The player settled on the subject, and wants to go on to the check.
    void picked();
    /// An empty id asks for a new talent, which may have been searched for under `name`.
    void formRequested(const std::string& talentId, const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void connectActions();
    void retranslate();
    void search(const QString& query);
    void pickFound();
    [[nodiscard]] bool handleSearchKey(QKeyEvent& key);
    [[nodiscard]] bool handleTableKey(const QKeyEvent& key);
    void selectRow(int row);
    void showSubject();
    [[nodiscard]] int selectedRow() const;
    /// Empty if no row is selected.
    [[nodiscard]] std::string selectedId() const;

    Form<class Ui_TalentList> ui_;
    app::Sheet* sheet_ = nullptr;
    bool followingSubject_ = false;
};

} // namespace alea::gui
