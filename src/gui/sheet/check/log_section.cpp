#include "gui/sheet/check/log_section.h"

#include "app/sheet/check/log_text.h"
#include "ui_log_section.h"

#include <QClipboard>

namespace alea::gui {

LogSection::LogSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    ui_->entries->setModel(&model_);
    whenLanguageChanges(this, [this] { ui_->entries->doItemsLayout(); });
}

void LogSection::connectControls() {
    connect(ui_->copy, &QPushButton::clicked, this, &LogSection::copyAll);
    connect(ui_->takeBack, &QPushButton::clicked, this, [this] {
        const QModelIndexList selected = ui_->entries->selectionModel()->selectedRows();
        checks().log.takeBack(model_.entryAt(selected.isEmpty() ? 0 : selected.front().row()));
    });
}

void LogSection::refresh() {
    constexpr int kFewestLines = 4;
    const std::vector<hero::LogEntry>& log = form().hero().log;
    model_.setLog(log);
    ui_->entries->setMinimumHeight(kFewestLines * fontMetrics().height());
    ui_->empty->setVisible(log.empty());
    ui_->copy->setEnabled(!log.empty());
    ui_->takeBack->setEnabled(!log.empty());
}

void LogSection::copyAll() const {
    const hero::Hero& hero = form().hero();
    QString text = QString::fromStdString(hero.name) + '\n';
    for (const hero::LogEntry& entry : hero.log) {
        text += app::logText(entry, true) + '\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace alea::gui
