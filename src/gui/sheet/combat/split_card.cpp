#include "gui/sheet/combat/split_card.h"

#include "app/sheet/check/check_text.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/controls/number_box.h"
#include "ui_split_card.h"

namespace alea::gui {

SplitCard::SplitCard(app::HeroLibrary& library, QWidget* parent)
    : CombatCard(library, parent), ui_(this), editor_(library) {
    QWidget* first = nullptr;
    for (const combat::TalentSplit& each : combat::splitsOf(editor_.hero())) {
        const QString name = app::talentText(
            *std::ranges::find(editor_.hero().talents, each.split.talent, &hero::Talent::name));
        auto* box = new NumberBox(this);
        auto* rest = new QLabel(this);
        const auto showRest = [rest, value = each.value](int attack) {
            rest->setText("PA " + app::countText(value - attack));
        };
        box->setAccessibleName(name + ", AT");
        box->setLimits(std::min(0, each.value), std::max(0, each.value));
        box->display(each.suggestedAttack());
        showRest(box->value());
        connect(box, &NumberBox::valueChanged, this, showRest);

        const auto row = static_cast<int>(rows_.size());
        ui_->splitGrid->addWidget(new QLabel(name + ' ' + app::countText(each.value), this), row,
                                  0);
        ui_->splitGrid->addWidget(new QLabel("AT", this), row, 1, Qt::AlignRight);
        ui_->splitGrid->addWidget(box, row, 2);
        ui_->splitGrid->addWidget(rest, row, 3);
        rows_.emplace_back(each, box);
        first = first == nullptr && each.isOpen() ? box : first;
    }
    setTabOrder(rows_.back().second, ui_->saveSplits);
    forwardFocus(this, first != nullptr ? first : rows_.front().second);
    watchNumbers(ui_->splitProblem);
    connect(ui_->saveSplits, &QPushButton::clicked, this, &SplitCard::submit);
}

bool SplitCard::save() {
    std::vector<hero::Split> splits;
    splits.reserve(rows_.size());
    for (const auto& [each, box] : rows_) {
        splits.push_back({each.split.talent, box->value(), each.value - box->value()});
    }
    editor_.setSplits(splits);
    return true;
}

} // namespace alea::gui
