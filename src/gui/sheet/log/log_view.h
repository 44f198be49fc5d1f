#pragma once

#include "app/sheet/log/log_model.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// The log of one hero or of the whole table, with Take back and Copy.
class LogView : public QWidget {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    void attach(app::PlayController& play);
    /// Call it again whenever one of them may have changed.
    void showHeroes(const std::vector<app::HeroId>& ids);
    /// Puts a control of the owner's at the end of the title row.
    void addTool(QWidget* tool);
    /// Leaves only the title row.
    void setFolded(bool folded);

signals:
    void takenBack();

private:
    void retranslate();
    void fitColumns();

    Form<class Ui_LogView> ui_;
    app::PlayController* play_ = nullptr;
    app::LogModel model_;
};

} // namespace alea::gui
