#pragma once

#include "gui/common/help_topic.h"
#include "gui/common/look/when_changed.h"

#include <QDialog>

namespace alea::gui {

/// What each page does, with its keys. It is not modal, so it can stay open beside a formula.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

    void showTopic(HelpTopic topic);

private:
    void listTopics();
    void showText();

    Form<class Ui_HelpDialog> ui_;
};

} // namespace alea::gui
