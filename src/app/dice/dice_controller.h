#pragma once

#include "app/common/work_marker.h"
#include "app/dice/live_formula.h"
#include "app/dice/report.h"

namespace alea::app {

/// The inputs of the Dice tab, in which the sliders and the first formula are one model, and the
/// report that answers them. A number out of range changes nothing and leaves a refusal().
class DiceController : public QObject {
    Q_OBJECT

public:
    /// Starts with the inputs of the last run, which are stopped if that run died of them.
    explicit DiceController(Context& context);
    ~DiceController() override;

    [[nodiscard]] const dice::Setup& setup() const { return setup_; }
    [[nodiscard]] DiceView view() const { return view_; }
    [[nodiscard]] int count() const { return static_cast<int>(formulas_.size()); }
    [[nodiscard]] const dice::Entry& entry(int index) const;
    [[nodiscard]] const LiveFormula& formula(int index) const;
    [[nodiscard]] const std::optional<Message>& refusal() const { return refusal_; }

    /// The last sum that the sliders could express, and whether the first formula still is that.
    [[nodiscard]] dice::PlainSum sliders() const { return sliders_; }
    [[nodiscard]] bool slidersApply() const { return slidersApply_; }

    /// The last good result; null until there is one, or if it had to make room for a new one.
    [[nodiscard]] const std::shared_ptr<const Report>& report() const { return report_; }
    /// Whether the report is kept only because a formula is refused, stopped or slow.
    [[nodiscard]] bool isStale() const;
    [[nodiscard]] bool isWorking() const;
    /// Whether any formula that parses has exploding dice.
    [[nodiscard]] bool explodes() const;
    [[nodiscard]] bool isStopped() const;
    /// From 0 to 1, once work has gone on for long enough to be shown.
    [[nodiscard]] std::optional<double> progress() const;

    void setDice(Outcome dice);
    void setSides(Outcome sides);
    void setBonus(Outcome bonus);
    void returnToSliders();

    void setTarget(Outcome target);
    void setComparison(Comparison comparison);
    void setRolls(Outcome rolls);
    void setDepth(Outcome depth);
    void setView(DiceView view);

    /// A target given for the first entry becomes that of the setup.
    void setEntry(int index, dice::Entry entry);
    /// Does nothing beyond dice::kMaxCompared.
    void addEntry(dice::Entry entry);
    /// The last entry stays.
    void removeEntry(int index);

    /// Replaces all inputs. goBack() returns to the replaced ones.
    void open(dice::Setup setup);
    [[nodiscard]] bool canGoBack() const { return replaced_.has_value(); }
    void goBack();

    void stop();
    void resume();

signals:
    /// An input changed, or the state of the work on a formula.
    void changed();
    void reportChanged();

private:
    [[nodiscard]] bool accepts(const char* what, Outcome value, Range range);
    [[nodiscard]] bool any(LiveFormula::State state) const;
    void apply(bool runs = true);
    void followWork();
    void makeRoom();
    void requestReport();
    void store();
    void unmarkIfDone();

    Context& context_;
    WorkMarker marker_;
    dice::Setup setup_;
    std::optional<dice::Setup> replaced_;
    DiceView view_;
    dice::PlainSum sliders_;
    bool slidersApply_ = false;
    std::optional<Message> refusal_;

    std::vector<std::unique_ptr<LiveFormula>> formulas_;
    std::shared_ptr<const Report> report_;
    LatestJob reportJob_;
    QTimer storeTimer_;
};

} // namespace alea::app
