#pragma once

#include "gui/common/look/when_changed.h"

#include <QFrame>

#include <string>
#include <vector>

namespace alea::app {
class ImportController;
} // namespace alea::app

namespace alea::gui {

class HeroImportView;

/// A card that says what an import brought, what it changed and what needs the player. It is hidden
/// until then, and play goes on while it shows.
class ImportSummary : public QFrame {
    Q_OBJECT

public:
    explicit ImportSummary(QWidget* parent = nullptr);

    /// Needed once, before anything is imported.
    void attach(app::ImportController& controller);

    void importFiles(const QStringList& paths);
    /// Asks which files to import.
    void chooseFiles();

signals:
    /// The talent's hero is the current one by then.
    void editTalentRequested(const std::string& talentId);
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    void refresh();
    void fitHeight();
    [[nodiscard]] QString headline() const;

    Form<class Ui_ImportSummary> ui_;
    app::ImportController* controller_ = nullptr;
    std::vector<HeroImportView*> views_;
};

} // namespace alea::gui
