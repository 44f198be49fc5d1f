#pragma once

#include "engine/internal/program/stored.h"
#include "gui/dice/shelf.h"

#include <QAction>

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

class ProgramShelf : public Shelf {
    Q_OBJECT

public:
    ProgramShelf(app::DiceControllers& controllers, QWidget* parent);

    [[nodiscard]] QList<Group> examples() const override;
    [[nodiscard]] QList<Item> saved() const override;
    [[nodiscard]] QList<QAction*> actions() const override { return {openFile_, saveFile_}; }
    [[nodiscard]] QString saveText() const override;
    void addWayBack(QMenu& menu) const override;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool wouldReplace(const std::string& name) const override;
    void save(const std::string& name) override;
    void remove(const std::string& name) override;

private:
    void openFile(QWidget* parent);
    void saveFile(QWidget* parent);
    [[nodiscard]] Item itemOf(const program::NamedText& program) const;

    app::DiceControllers& controllers_;
    QAction* openFile_;
    QAction* saveFile_;
};

} // namespace alea::gui
