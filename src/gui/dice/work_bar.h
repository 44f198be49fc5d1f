#pragma once

#include "gui/common/look/when_changed.h"

#include <QWidget>

#include <optional>

namespace alea::gui {

/// The progress of slow work with a button to stop it, or to try again. Hidden at other times.
class WorkBar : public QWidget {
    Q_OBJECT

public:
    explicit WorkBar(QWidget* parent = nullptr);

    void setState(std::optional<double> progress, bool stopped);

signals:
    void stopRequested();
    void resumeRequested();

private:
    Form<class Ui_WorkBar> ui_;
};

} // namespace alea::gui
