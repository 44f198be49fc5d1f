#pragma once

#include "engine/dsa/rules.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

class QMenu;

namespace alea::app {
class Sheet;
}

namespace alea::gui {

/// Who the hero is and how they are. It picks the hero and the rules, too.
class HeroHeader : public QFrame {
    Q_OBJECT

public:
    struct Actions {
        QAction* create;
        QAction* edit;
        QAction* table;
        /// What the "…" button offers after the rules.
        QList<QAction*> more;
    };

    explicit HeroHeader(QWidget* parent = nullptr);

    void attach(app::Sheet& sheet, const Actions& actions);
    void setEditing(bool editing);
    /// Needs the header to be editing.
    void startRenaming();
    void startTypingLife();
    void offerHeroes();
    void offerRest();

signals:
    void importRequested();
    void portraitRequested();
    /// An attribute became the subject of the check.
    void picked();
    /// The player is done typing here.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listHeroes(QAction* create);
    void offerMore(const QList<QAction*>& actions);
    void offerPortrait();
    void changeRules(dsa::Rules rules);
    void refresh();

    Form<class Ui_HeroHeader> ui_;
    app::Sheet* sheet_ = nullptr;
};

} // namespace alea::gui
