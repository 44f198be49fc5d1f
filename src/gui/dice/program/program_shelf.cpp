#include "gui/dice/program/program_shelf.h"

#include "app/dice/dice_controllers.h"
#include "app/dice/program/program_examples.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/look/when_changed.h"

#include <QMenu>

namespace alea::gui {

ProgramShelf::ProgramShelf(app::DiceControllers& controllers, QWidget* parent)
    : Shelf(parent), controllers_(controllers), openFile_(new QAction(this)),
      saveFile_(new QAction(this)) {
    openFile_->setObjectName("openProgramFile");
    saveFile_->setObjectName("saveProgramFile");
    openFile_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    connect(openFile_, &QAction::triggered, this, [this, parent] { openFile(parent); });
    connect(saveFile_, &QAction::triggered, this, [this, parent] { saveFile(parent); });
    const auto follow = [this] {
        saveFile_->setEnabled(controllers_.dice.view().page == app::DicePage::Program);
    };
    connect(&controllers.dice, &app::DiceController::changed, this, follow);
    follow();
    const auto retranslate = [this] {
        openFile_->setText(tr("Open a program file…"));
        saveFile_->setText(tr("Save the program as a file…"));
    };
    whenLanguageChanges(parent, retranslate);
    retranslate();
}

QList<Shelf::Group> ProgramShelf::examples() const {
    Group group;
    for (const program::NamedText& example : app::programExamples()) {
        group.items.append(itemOf(example));
    }
    return {group};
}

QList<Shelf::Item> ProgramShelf::saved() const {
    QList<Item> items;
    for (const program::NamedText& program : controllers_.programs().saved.all()) {
        items.append(itemOf(program));
    }
    return items;
}

QString ProgramShelf::saveText() const {
    return tr("Save this program…");
}

void ProgramShelf::addWayBack(QMenu& menu) const {
    if (app::ProgramController& current = controllers_.programs().current; current.canGoBack()) {
        menu.addAction(tr("Back to the previous program"), &current,
                       &app::ProgramController::goBack);
    }
}

QString ProgramShelf::title() const {
    return controllers_.programs().current.title();
}

bool ProgramShelf::wouldReplace(const std::string& name) const {
    const auto& [current, saved] = controllers_.programs();
    return saved.wouldReplace({name, current.program().text});
}

void ProgramShelf::save(const std::string& name) {
    auto& [current, saved] = controllers_.programs();
    current.rename(name);
    saved.save(current.program());
}

void ProgramShelf::remove(const std::string& name) {
    controllers_.programs().saved.remove(name);
}

void ProgramShelf::openFile(QWidget* parent) {
    const QString filter = tr("Text files (*.txt)") + ";;" + tr("All files (*)");
    for (const QString& path : chooseFilesToOpen(parent, tr("Open a program"), filter, false)) {
        controllers_.openProgramFile(path);
    }
}

void ProgramShelf::saveFile(QWidget* parent) {
    const QString path =
        chooseFileToSave(parent, tr("Save the program"), title(), "txt", tr("Text files (*.txt)"));
    if (!path.isEmpty()) {
        controllers_.exporter.writeFile(
            path, [text = controllers_.programs().current.program().text](const dice::Control&) {
                return text;
            });
    }
}

Shelf::Item ProgramShelf::itemOf(const program::NamedText& program) const {
    return {QString::fromStdString(program.name), {}, [this, program] {
                controllers_.programs().current.open(program);
            }};
}

} // namespace alea::gui
