#pragma once

#include "gui/dice/shelf.h"

#include <QAction>

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

class FormulaShelf : public Shelf {
    Q_OBJECT

public:
    FormulaShelf(app::DiceControllers& controllers, QWidget* parent);

    [[nodiscard]] QList<Group> examples() const override;
    [[nodiscard]] QList<Item> saved() const override;
    [[nodiscard]] QList<QAction*> actions() const override { return {asProgram_}; }
    [[nodiscard]] QString saveText() const override;
    void addWayBack(QMenu& menu) const override;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool wouldReplace(const std::string& name) const override;
    void save(const std::string& name) override;
    void remove(const std::string& name) override;

private:
    app::DiceControllers& controllers_;
    QAction* asProgram_;
};

} // namespace alea::gui
