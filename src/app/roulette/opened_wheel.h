#pragma once

#include "app/common/latest_job.h"
#include "app/common/table_model.h"
#include "engine/roulette/trial.h"

#include <map>

namespace alea::app {

class GameController;

[[nodiscard]] Probability frequencyIn(const roulette::Tally& tally, int number);

/// Many draws from one wheel, with the counts that chance allows after each step.
struct Trial {
    roulette::Wheel wheel;
    std::vector<roulette::Tally> tallies;
    /// One band a tally. Numbers of one weight share theirs.
    std::map<int, std::vector<Range>> bandsByWeight;

    [[nodiscard]] const std::vector<Range>& bands(int number) const;
    [[nodiscard]] int draws() const { return tallies.back().draws; }
    [[nodiscard]] Probability frequency(int number) const {
        return frequencyIn(tallies.back(), number);
    }
    [[nodiscard]] bool isWithinBand(int number) const;
};

/// "Abra o jogo!": a row for each number of the game's wheel. Its weights can be edited.
class OpenedWheel : public TableModel {
    Q_OBJECT

public:
    enum Column { Number, Weight, Chance, Seen, Frequency, Band, Columns };

    OpenedWheel(Context& context, GameController& game);

    /// Starts a trial off the GUI thread. Another follows each change of the wheel.
    void draw(int draws);
    /// The latest that has finished. It is of an earlier wheel or length while isDrawing().
    [[nodiscard]] const std::optional<Trial>& trial() const { return trial_; }
    [[nodiscard]] bool isDrawing() const { return job_.isRunning(); }

    /// The draws of the player's own game.
    [[nodiscard]] const roulette::Tally& seen() const { return seen_; }
    /// Needs a trial.
    [[nodiscard]] std::string toCsv() const;

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// A trial started or finished.
    void trialChanged();
    void refused(const alea::Message& reason);

private:
    [[nodiscard]] int rows() const override { return wheel_.size(); }
    [[nodiscard]] int columns() const override { return Columns; }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    void followGame();
    void announce();
    [[nodiscard]] QString text(int number, int column) const;

    GameController& game_;
    roulette::Wheel wheel_;
    roulette::Tally seen_;
    Generator seeds_{0};
    int draws_ = 0;
    std::optional<Trial> trial_;
    LatestJob job_;
};

} // namespace alea::app
