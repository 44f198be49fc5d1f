#include "gui/window/notice_bar.h"

#include "app/common/notices.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace alea::gui {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), text_(new QLabel), action_(new QPushButton), close_(new QPushButton) {
    text_->setObjectName("noticeText");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    action_->setObjectName("noticeAction");
    setRole(action_, Role::Primary);
    close_->setObjectName("noticeClose");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2 * kGap, kGap / 2, kGap, kGap / 2);
    row->addWidget(text_, 1);
    row->addWidget(action_);
    row->addWidget(close_);
}

void NoticeBar::watch(app::Notices& notices) {
    const auto refresh = [this, &notices] { present(notices); };
    connect(&notices, &app::Notices::changed, this, refresh);
    whenLanguageChanges(this, refresh);
    connect(action_, &QPushButton::clicked, this,
            [&notices] { notices.accept(notices.all().back().key); });
    connect(close_, &QPushButton::clicked, this,
            [&notices] { notices.decline(notices.all().back().key); });
    refresh();
}

void NoticeBar::present(const app::Notices& notices) {
    const bool hasNews = !notices.all().empty();
    setVisible(hasNews);
    setEnabled(hasNews);
    if (!hasNews) {
        return;
    }
    const app::Notice& notice = notices.all().back();
    text_->setText(notice.text());
    action_->setVisible(notice.action != nullptr);
    action_->setText(notice.action ? notice.actionLabel() : QString());
    const int more = static_cast<int>(notices.all().size()) - 1;
    close_->setText(more == 0 ? tr("Close") : tr("Close (%1 more)").arg(more));
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    const QColor amber = colours().series[1];
    QPainter painter(this);
    painter.fillRect(rect(), mix(colours().surface, amber, 0.2));
    painter.fillRect(0, 0, kGap / 2, height(), amber);
}

} // namespace alea::gui
