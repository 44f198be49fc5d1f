#pragma once

#include "app/common/work_marker.h"
#include "app/dice/odds/live_report.h"

class QSettings;

namespace alea::app {

/// The inputs that the pages of the Dice tab share, in which the sliders and the first formula are
/// one model. A number out of range changes nothing and leaves a refusal().
class DiceController : public QObject {
    Q_OBJECT

public:
    /// Starts with the inputs of the last run, which are stopped if that run died of them.
    explicit DiceController(Context& context);
    ~DiceController() override;

    [[nodiscard]] const dice::Scenario& scenario() const { return inputs_.scenario; }
    [[nodiscard]] const dice::Setup& setup() const { return inputs_.scenario.setup; }
    /// The scenario under that name, without what has no effect on it.
    [[nodiscard]] dice::Scenario toSave(std::string name) const;
    [[nodiscard]] DiceView view() const { return inputs_.view; }
    /// Empty once a formula of the example is edited.
    [[nodiscard]] QString lesson() const { return inputs_.lesson ? inputs_.lesson() : QString(); }
    [[nodiscard]] int count() const { return static_cast<int>(setup().entries.size()); }
    [[nodiscard]] const dice::Entry& entry(int index) const;
    /// The formula that is read out and rolled.
    [[nodiscard]] int current() const { return std::min(current_, count() - 1); }
    [[nodiscard]] const std::optional<Message>& refusal() const {
        return refusal_ ? refusal_ : odds_.failure();
    }

    /// The last sum that the sliders could express, and whether the first formula still is that.
    /// One that does not parse changes neither.
    [[nodiscard]] dice::PlainSum sliders() const { return sliders_; }
    [[nodiscard]] bool slidersApply() const { return slidersApply_; }

    [[nodiscard]] const LiveReport& odds() const { return odds_; }
    [[nodiscard]] const std::shared_ptr<const Report>& report() const { return odds_.report(); }

    void setDice(Outcome dice);
    void setSides(Outcome sides);
    void setBonus(Outcome bonus);
    /// Leaves the sliders' sum as the only formula. goBack() returns to the others.
    void returnToSliders();

    void setTarget(Outcome target);
    /// Its own if it has one, or else the shared one. A condition has none.
    void setTargetOf(int index, Outcome target);
    void setTargetChosen(bool chosen);
    void setComparison(Comparison comparison);
    void setRolls(Outcome rolls);
    void setDepth(Outcome depth);
    void setView(DiceView view);
    void setPage(DicePage page);
    /// Unfolds it, and takes the target that is shown if the card needs one.
    void showCard(SecondCard card);
    void setCurrent(int index);

    /// Lets the name stand for a number, and turns to its sweep.
    void sweep(std::string name);
    void setSweepRange(Outcome from, Outcome to);
    void setVariableValue(Outcome value);

    /// A target given for the first entry becomes that of the setup.
    void setEntry(int index, dice::Entry entry);
    /// Does nothing beyond dice::kMaxCompared.
    void addEntry(dice::Entry entry);
    /// The last entry stays. goBack() returns to all.
    void removeEntry(int index);

    /// Replaces all inputs. goBack() returns to the replaced ones.
    void open(DiceInputs inputs);
    /// On a page that suits it.
    void openSaved(dice::Scenario scenario);
    [[nodiscard]] bool canGoBack() const { return replaced_.has_value(); }
    void goBack();
    void closeLesson();

    void stop();
    void resume();
    /// Stores the inputs now, as before slow work: Alea may die of it, and they are to come back.
    void store();

signals:
    /// An input changed, or the state of the work on a formula.
    void changed();
    void currentChanged();
    void reportChanged();

private:
    [[nodiscard]] bool accepts(const char* what, Outcome value, Range range);
    void writeSliders();
    void adoptShownTarget();
    void leaveExample();
    void apply(bool runs = true);
    void unmarkIfDone();

    QSettings& settings_;
    WorkMarker marker_;
    DiceInputs inputs_;
    std::optional<DiceInputs> replaced_;
    int current_ = 0;
    dice::PlainSum sliders_;
    bool slidersApply_ = false;
    std::optional<Message> refusal_;
    LiveReport odds_;
    /// Since the inputs were last stored.
    bool isEdited_ = false;
    QTimer storeTimer_;
};

} // namespace alea::app
