#pragma once

#include "app/sheet/hero_library.h"
#include "engine/dsa/rules.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

class QMenu;

namespace alea::gui {

/// Picks the hero and the rules, renames a hero in place, and has the buttons for new ones.
class HeroBar : public QWidget {
    Q_OBJECT

public:
    explicit HeroBar(QWidget* parent = nullptr);
    ~HeroBar() override;

    void attach(app::HeroLibrary& library, QMenu* heroMenu);
    void startRenaming();
    void setPartyShown(bool shown);

signals:
    void newRequested();
    void importRequested();
    void partyRequested(bool shown);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void changeRules(dsa::Rules rules);
    void refresh();
    void fitListToNames();
    void endRenaming(bool keep);

    Form<class Ui_HeroBar> ui_;
    app::HeroLibrary* library_ = nullptr;
    bool renaming_ = false;
};

} // namespace alea::gui
