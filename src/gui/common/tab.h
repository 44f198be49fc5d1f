#pragma once

#include "gui/common/help_topic.h"

#include <QLayout>
#include <QWidget>

namespace alea::app {
class Context;
}

namespace alea::gui {

/// One of the window's three pages. It is made when it is first shown, restores its own inputs,
/// and names with forwardFocus() the control that gets the focus.
class Tab : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The least that will do, or the scroll area around the tab would scroll before it squeezed.
    [[nodiscard]] int heightForWidth(int width) const override {
        return layout()->totalMinimumHeightForWidth(width);
    }

    /// What the File and Edit menus hold while this tab is in front.
    [[nodiscard]] virtual QList<QAction*> fileActions() const { return {}; }
    [[nodiscard]] virtual QList<QAction*> editActions() const { return {}; }

    /// The page that is in front.
    [[nodiscard]] virtual HelpTopic helpTopic() const = 0;

    /// A file that is not a hero's was dropped on the window. False if it is of no use here.
    virtual bool openDropped(const QString& /*path*/) { return false; }

    /// Ends whatever is under way, such as a spin, before the tab is left or the window closes.
    virtual void settle() {}

    /// Shows only the picture and the answer, or all again. False for a tab that has no stage.
    virtual bool setStaged(bool /*staged*/) { return false; }
    /// Motion was switched on or off outside this tab.
    virtual void followMotion() {}
};

} // namespace alea::gui
