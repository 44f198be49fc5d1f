#include "gui/sheet/check/mode_section.h"

#include "app/sheet/check/check_text.h"
#include "app/sheet/check/prepared_check_text.h"
#include "gui/common/controls/choices.h"
#include "gui/common/look/roles.h"
#include "ui_mode_section.h"

namespace alea::gui {
namespace {

/// By name, as the player reads them.
std::vector<std::pair<QString, std::string>> rollableTalents(const hero::Hero& hero) {
    std::vector<std::pair<QString, std::string>> talents;
    for (const hero::Talent& talent : hero.talents) {
        if (!talent.combat) {
            talents.emplace_back(app::talentText(talent), talent.id);
        }
    }
    std::ranges::stable_sort(talents, [](const auto& a, const auto& b) {
        return a.first.localeAwareCompare(b.first) < 0;
    });
    return talents;
}

} // namespace

ModeSection::ModeSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    opponentAttributes_ = {ui_->opponentAttribute1, ui_->opponentAttribute2,
                           ui_->opponentAttribute3};
    ui_->opponentModifier->showPlusSign();
}

void ModeSection::connectControls() {
    bind(ui_->tries, dsa::kTriesRange, [](auto& edited) -> int& { return edited.tries; });
    bind(ui_->goal, dsa::kGoalRange, [](auto& edited) -> int& { return edited.goal; });
    connect(ui_->restart, &QPushButton::clicked, &form(), &app::CheckForm::restartTracker);
    connectOpponent();
}

void ModeSection::connectOpponent() {
    for (std::size_t die = 0; die < 3; ++die) {
        bind(opponentAttributes_[die], dsa::kAttributeRange,
             [die](auto& edited) -> int& { return edited.opposition.typed.attributes[die]; });
    }
    bind(ui_->opponentValue, edition().values,
         [](auto& edited) -> int& { return edited.opposition.typed.value; });
    bind(ui_->opponentModifier, dsa::kModifierRange,
         [](auto& edited) -> int& { return edited.opposition.modifier; });

    const auto bindChoice = [this](QComboBox* box, auto choose) {
        connect(box, &QComboBox::activated, this, [this, choose](int index) {
            form().edit([&](app::CheckInputs& edited) {
                choose(edited.opposition, static_cast<std::size_t>(index));
            });
        });
    };
    bindChoice(ui_->passive, [](app::Opposition& opposition, std::size_t index) {
        opposition.passive = static_cast<dsa::Passive>(index);
    });
    bindChoice(ui_->opponent, [this](app::Opposition& opposition, std::size_t index) {
        opposition.heroId = index == 0 ? app::HeroId() : form().opponents().at(index - 1);
    });
    bindChoice(ui_->opponentTalent, [this](app::Opposition& opposition, std::size_t index) {
        opposition.talentId = rollableTalents(*form().opponent(opposition.heroId)).at(index).second;
    });
}

void ModeSection::refresh() {
    const app::CheckMode mode = inputs().mode;
    ui_->triesRow->setVisible(mode == app::CheckMode::Cumulative);
    ui_->tries->display(inputs().tries);
    ui_->goalLabel->setVisible(!edition().hasQuality);
    ui_->goal->setVisible(!edition().hasQuality);
    ui_->goal->display(inputs().goal);
    showTracker();

    ui_->opponentRow->setVisible(mode == app::CheckMode::Opposed);
    if (mode == app::CheckMode::Opposed) {
        showOpponent();
    }
}

void ModeSection::showTracker() {
    const Result<app::PreparedCheck>& prepared = form().prepared();
    const bool tracks = prepared && prepared->tracker;
    ui_->trackerRow->setVisible(tracks);
    if (!tracks) {
        return;
    }
    using enum dsa::Cumulative::Status;
    const dsa::Cumulative& state = prepared->tracker->state;
    const dsa::Cumulative::Status status = state.status();
    ui_->tracker->setText(app::trackerText(prepared->terms, state));
    setRole(ui_->tracker, status == Success                      ? Role::Good
                          : status == Failure || status == Botch ? Role::Bad
                                                                 : Role::Plain);
    ui_->progress->setRange(0, state.goal());
    ui_->progress->setValue(std::min(state.total(), state.goal()));
    ui_->restart->setEnabled(state.triesMade() > 0);
}

void ModeSection::showOpponent() {
    const app::Opposition& opposition = inputs().opposition;
    setItems(ui_->passive, {tr("A draw stands"), tr("I win a draw"), tr("They win a draw")},
             static_cast<int>(opposition.passive));

    //: An opponent whose numbers the player types in.
    QStringList names{tr("Typed values")};
    int current = 0;
    for (const app::HeroId& id : form().opponents()) {
        current = id == opposition.heroId ? static_cast<int>(names.size()) : current;
        names << QString::fromStdString(form().opponent(id)->name);
    }
    setItems(ui_->opponent, names, current);

    const hero::Hero* const opponent = form().opponent(opposition.heroId);
    ui_->typedRow->setVisible(opponent == nullptr);
    ui_->opponentTalent->setVisible(opponent != nullptr);
    if (opponent != nullptr) {
        names.clear();
        for (const auto& [name, id] : rollableTalents(*opponent)) {
            current = id == opposition.talentId ? static_cast<int>(names.size()) : current;
            names << name;
        }
        setItems(ui_->opponentTalent, names, current);
    }
    for (std::size_t die = 0; die < 3; ++die) {
        opponentAttributes_[die]->display(opposition.typed.attributes[die]);
    }
    ui_->opponentValueLabel->setText(app::valueTerm({rules()}));
    ui_->opponentValue->setLimits(edition().values);
    ui_->opponentValue->display(opposition.typed.value);
    ui_->opponentModifier->display(opposition.modifier);
    ui_->opponentModifier->setToolTip(app::modifierWord(rules(), opposition.modifier));
}

} // namespace alea::gui
