#include "gui/sheet/hero_files.h"

#include "app/common/notices.h"
#include "app/sheet/hero_editor.h"
#include "gui/common/controls/dialogs.h"

namespace alea::gui {
namespace {

void tellOfFile(app::Notices& notices, const Result<void>& step) {
    constexpr QLatin1String kKey("a hero's file");
    if (step) {
        notices.withdraw(kKey);
    } else {
        notices.post({kKey, [cause = step.error()] { return app::toText(cause); }});
    }
}

} // namespace

void HeroFiles::exportHero(QWidget* parent, const app::HeroEditor& editor, app::Notices& notices) {
    const QString path =
        chooseFileToSave(parent, tr("Export hero"), QString::fromStdString(editor.hero().name),
                         "alea", tr("Alea heroes (*.alea)"));
    if (!path.isEmpty()) {
        tellOfFile(notices, editor.exportTo(app::toPath(path)));
    }
}

void HeroFiles::choosePortrait(QWidget* parent, app::HeroEditor editor, app::Notices& notices) {
    const QStringList paths = chooseFilesToOpen(parent, tr("Choose a portrait"),
                                                tr("Pictures (*.jpg *.jpeg *.png)"), false);
    if (!paths.isEmpty()) {
        tellOfFile(notices, editor.loadPortrait(app::toPath(paths.front())));
    }
}

} // namespace alea::gui
