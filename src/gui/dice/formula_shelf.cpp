#include "gui/dice/formula_shelf.h"

#include "app/dice/dice_controllers.h"
#include "app/dice/dice_text.h"
#include "app/dice/examples.h"
#include "gui/common/look/when_changed.h"

#include <QMenu>

namespace alea::gui {
namespace {

Shelf::Item setupItem(const dice::Setup& setup, std::function<void()> open) {
    return {QString::fromStdString(setup.name), app::DiceText::formulas(setup, false),
            std::move(open)};
}

} // namespace

FormulaShelf::FormulaShelf(app::DiceControllers& controllers, QWidget* parent)
    : Shelf(parent), controllers_(controllers), asProgram_(new QAction(this)) {
    asProgram_->setObjectName("openAsProgram");
    connect(asProgram_, &QAction::triggered, this, [this] { controllers_.openAsProgram(); });
    const auto retranslate = [this] { asProgram_->setText(tr("Open as a program")); };
    whenLanguageChanges(parent, retranslate);
    retranslate();
}

QList<Shelf::Group> FormulaShelf::examples() const {
    QList<Group> groups;
    for (const app::ExampleGroup& group : app::diceExamples()) {
        groups.append({group.subject, {}});
        for (const app::DiceInputs& example : group.examples) {
            groups.back().items.append(setupItem(
                example.scenario.setup, [this, example] { controllers_.dice.open(example); }));
        }
    }
    return groups;
}

QList<Shelf::Item> FormulaShelf::saved() const {
    QList<Item> items;
    for (const dice::Scenario& scenario : controllers_.saved.all()) {
        items.append(
            setupItem(scenario.setup, [this, scenario] { controllers_.dice.openSaved(scenario); }));
    }
    return items;
}

QString FormulaShelf::saveText() const {
    return tr("Save these formulas…");
}

void FormulaShelf::addWayBack(QMenu& menu) const {
    if (controllers_.dice.canGoBack()) {
        menu.addAction(tr("Back to the previous formulas"), &controllers_.dice,
                       &app::DiceController::goBack);
    }
}

QString FormulaShelf::title() const {
    return app::DiceText::title(controllers_.dice.setup());
}

bool FormulaShelf::wouldReplace(const std::string& name) const {
    return controllers_.saved.wouldReplace(controllers_.dice.toSave(name));
}

void FormulaShelf::save(const std::string& name) {
    controllers_.saved.save(controllers_.dice.toSave(name));
}

void FormulaShelf::remove(const std::string& name) {
    controllers_.saved.remove(name);
}

} // namespace alea::gui
