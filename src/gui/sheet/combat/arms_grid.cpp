#include "gui/sheet/combat/arms_grid.h"

#include "app/sheet/combat/combats.h"
#include "gui/common/controls/elided_label.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace alea::gui {
namespace {

using app::StrikeKind;

constexpr std::array kColumnKinds{StrikeKind::Attack, StrikeKind::Defence, StrikeKind::Damage};

} // namespace

ArmsGrid::ArmsGrid(QWidget* parent) : CombatPart(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(kGap, 0, kGap / 2, 1);
    grid_->setHorizontalSpacing(2 * kGap);
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(0, 1);
    grid_->setAlignment(Qt::AlignTop);
    for (int column = 0; QLabel * &header : headers_) {
        header = new QLabel(this);
        setRole(header, Role::Muted);
        header->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
        grid_->addWidget(header, 0, column++);
    }
    // It holds the place of all lines in the order of Tab.
    addLine();
}

void ArmsGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        if (rows_[place].arm && rows_[place].arm->held) {
            painter.fillRect(rectOf(place), mix(colours().surface, colours().accent, 0.14));
        }
    }
}

void ArmsGrid::mousePressEvent(QMouseEvent* event) {
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        if (rectOf(place).contains(event->pos()) && event->button() == Qt::LeftButton) {
            const bool shields = rows_[place].arm && rows_[place].arm->weapon.isShield();
            choose(place, shields ? StrikeKind::Defence : StrikeKind::Attack);
            return;
        }
    }
}

void ArmsGrid::refresh() {
    const QStringList titles{tr("Weapon"), tr("Attack"), tr("Defence"), tr("Damage")};
    for (int column = 0; QLabel * header : headers_) {
        header->setText(titles[column++]);
    }
    const app::HeroLibrary& library = combats().fight.library();
    rows_ = app::armRows(*library.current(),
                         *combats().fight.member(library.currentId().toStdString()));
    while (lines_.size() < rows_.size()) {
        addLine();
    }
    for (std::size_t place = 0; place < lines_.size(); ++place) {
        showLine(place);
    }
    update();
    emit refreshed();
}

void ArmsGrid::addLine() {
    const std::size_t place = lines_.size();
    const int row = static_cast<int>(place) + 1;
    QWidget* before = lines_.empty() ? static_cast<QWidget*>(this) : lines_.back().values.back();
    Line& line = lines_.emplace_back(new ElidedLabel(this));
    grid_->addWidget(line.name, row, 0);
    for (std::size_t column = 0; column < line.values.size(); ++column) {
        QToolButton* const button = line.values[column] = new QToolButton(this);
        button->setObjectName(QString("arm%1value%2").arg(place).arg(column));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid_->addWidget(button, row, static_cast<int>(column) + 1);
        setTabOrder(std::exchange(before, button), button);
        connect(button, &QToolButton::clicked, this,
                [this, place, column] { choose(place, kColumnKinds[column]); });
    }
}

void ArmsGrid::showLine(std::size_t place) {
    const Line& line = lines_[place];
    const app::ArmRow row = place < rows_.size() ? rows_[place] : app::ArmRow();
    const bool held = row.arm && row.arm->held;
    QFont bold = font();
    bold.setBold(true);
    line.name->setText(held ? tr("%1 · in hand").arg(row.name) : row.name);
    line.name->setVisible(place < rows_.size());
    const std::array texts{row.attack, row.defence, row.damage};
    for (std::size_t column = 0; column < texts.size(); ++column) {
        QToolButton* const button = line.values[column];
        button->setFont(bold);
        button->setText(texts[column]);
        button->setMinimumWidth(4 * fontMetrics().height());
        button->setAccessibleName(row.name + ": " + headers_[column + 1]->text() + ' ' +
                                  texts[column]);
        button->setVisible(!texts[column].isEmpty());
        button->setChecked(isChosen(row, kColumnKinds[column]));
    }
}

void ArmsGrid::choose(std::size_t place, StrikeKind kind) {
    if (const std::optional<combat::Arm> arm = rows_[place].arm) {
        combats().form.choose(arm->place, kind);
    } else {
        combats().form.edit([](app::StrikeInputs& inputs) {
            inputs.kind = StrikeKind::Defence;
            inputs.guard = combat::Guard::Kind::Dodge;
        });
    }
    // A second click on a button has unchecked it.
    refresh();
    emit picked();
}

bool ArmsGrid::isChosen(const app::ArmRow& row, StrikeKind kind) const {
    using enum combat::Guard::Kind;
    const app::StrikeInputs& inputs = combats().form.inputs();
    if (inputs.kind != kind || (row.arm && !row.arm->held)) {
        return false;
    }
    const bool shields = row.arm && row.arm->weapon.isShield();
    if (kind != StrikeKind::Defence) {
        return shields == inputs.arm.has_value();
    }
    return combats().form.guard()->kind == (!row.arm ? Dodge : shields ? Shield : Parry);
}

QRect ArmsGrid::rectOf(std::size_t place) const {
    const QRect cell = grid_->cellRect(static_cast<int>(place) + 1, 0);
    return {0, cell.top() - 1, width(), cell.height() + 2};
}

} // namespace alea::gui
