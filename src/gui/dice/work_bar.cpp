#include "gui/dice/work_bar.h"

#include "gui/common/look/theme.h"
#include "ui_work_bar.h"

namespace alea::gui {

WorkBar::WorkBar(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->progress->setMaximumHeight(kGap);
    connect(ui_->stop, &QPushButton::clicked, this, &WorkBar::stopRequested);
    connect(ui_->resume, &QPushButton::clicked, this, &WorkBar::resumeRequested);
    hide();
}

void WorkBar::setState(std::optional<double> progress, bool stopped) {
    ui_->progress->setValue(qRound(progress.value_or(0) * ui_->progress->maximum()));
    ui_->progress->setVisible(progress.has_value());
    ui_->stop->setVisible(progress.has_value());
    ui_->stopped->setVisible(!progress);
    ui_->resume->setVisible(!progress);
    setVisible(progress || stopped);
}

} // namespace alea::gui
