#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/dice/shelf.h"

#include <QMenu>

namespace alea::gui {

/// The menus of examples and of what is saved.
class SetupBar : public QWidget {
    Q_OBJECT

public:
    explicit SetupBar(QWidget* parent = nullptr);

    void setShelf(Shelf& shelf);

    /// Asks for a name in place of the buttons, and saves under it.
    [[nodiscard]] QAction* saveAction() { return &saveAction_; }

signals:
    /// Something was chosen in a menu, and the next key belongs to the inputs.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fillExamples();
    void fillSaved();
    void setNaming(bool naming);
    void save();
    void remove(const QString& name);
    void retranslate();

    Form<class Ui_SetupBar> ui_;
    Shelf* shelf_ = nullptr;
    QAction saveAction_;
    QMenu examplesMenu_;
    QMenu savedMenu_;
    QMenu deleteMenu_;
};

} // namespace alea::gui
