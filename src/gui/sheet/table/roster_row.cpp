#include "gui/sheet/table/roster_row.h"

#include "app/sheet/sheet.h"
#include "gui/common/look/theme.h"
#include "ui_roster_row.h"

#include <QPainter>

namespace alea::gui {

RosterRow::RosterRow(app::Sheet& sheet, app::HeroId id, QWidget* parent)
    : QWidget(parent), ui_(this), sheet_(sheet), id_(std::move(id)) {
    ui_->sitter->setArrow(Qt::RightArrow);
    // Every row gives its pools the same share, so the life points stand in a column.
    ui_->rowPools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (HeroStrip* strip : findChildren<HeroStrip*>()) {
        strip->attach(sheet.play(), id_);
    }
    connect(ui_->present, &QCheckBox::clicked, this,
            [this](bool present) { sheet_.party().setPresent(id_, present); });
    connect(ui_->sitter, &HeroButton::clicked, this, [this] {
        sheet_.library().select(id_);
        emit sheetRequested();
    });
    connect(ui_->rowPools, &PoolStrip::finished, this, &RosterRow::finished);
}

void RosterRow::refresh() {
    const QString name = QString::fromStdString(sheet_.library().find(id_)->name);
    const bool present = sheet_.party().isPresent(id_);
    ui_->sitter->setName(name);
    ui_->present->setAccessibleName(tr("%1 is at the table").arg(name));
    ui_->present->setChecked(present);
    ui_->rowPools->setVisible(present);
    ui_->state->setVisible(present);
}

void RosterRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, colours().border);
}

} // namespace alea::gui
