#include "app/roulette/opened_wheel.h"

#include "app/common/context.h"
#include "app/roulette/game_controller.h"
#include "engine/internal/big_integer.h"
#include "engine/internal/table_writer.h"

#include <numeric>

namespace alea::app {
namespace {

Trial makeTrial(const roulette::Wheel& wheel, int draws, std::uint64_t seed,
                const std::stop_token& stop) {
    Trial trial{wheel, roulette::runTrial(wheel, draws, Generator(seed), stop), {}};
    for (int number = 0; number < wheel.size() && !stop.stop_requested(); ++number) {
        std::vector<Range>& bands = trial.bandsByWeight[wheel.weight(number)];
        while (bands.size() < trial.tallies.size()) {
            bands.push_back(
                roulette::chanceBand(wheel.chance(number), trial.tallies[bands.size()].draws));
        }
    }
    return trial;
}

roulette::Tally tallyOf(const GameController& game) {
    const std::vector<int> counts = game.seenCounts();
    return {std::reduce(counts.begin(), counts.end()), counts};
}

} // namespace

const std::vector<Range>& Trial::bands(int number) const {
    return bandsByWeight.at(wheel.weight(number));
}

Probability frequencyIn(const roulette::Tally& tally, int number) {
    return {tally.counts[static_cast<std::size_t>(number)], tally.draws};
}

bool Trial::isWithinBand(int number) const {
    return bands(number).back().contains(internal::toInt64(frequency(number).ways()));
}

OpenedWheel::OpenedWheel(Context& context, GameController& game)
    : game_(game), wheel_(game.wheel()), seen_(tallyOf(game)), job_(context) {
    context.keepSeeded(seeds_, "opened wheel", this);
    connect(&game, &Spinner::changed, this, &OpenedWheel::followGame);
}

void OpenedWheel::draw(int draws) {
    draws_ = draws;
    job_.start<Trial>(
        [wheel = wheel_, draws, seed = seeds_.word()](const LatestJob::Control& control) {
            return makeTrial(wheel, draws, seed, control.stopToken());
        },
        [this](const Result<Trial>& trial) {
            trial_ = trial ? std::optional(*trial) : std::nullopt;
            announce();
            if (!trial) {
                emit refused(trial.error());
            }
        });
    announce();
}

std::string OpenedWheel::toCsv() const {
    internal::TableWriter table;
    for (int column = 0; column < Columns; ++column) {
        table.text(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().toStdString());
    }
    table.text(tr("Draws").toStdString()).endRow();
    for (int number = 0; const int count : seen_.counts) {
        table.whole(number).whole(wheel_.weight(number)).chance(wheel_.chance(number)).whole(count);
        table.chance(trial_->frequency(number)).text(text(number, Band).toStdString());
        table.whole(trial_->draws()).endRow();
        ++number;
    }
    return table.take();
}

QVariant OpenedWheel::cell(const QModelIndex& index, int role) const {
    const int number = index.row();
    switch (role) {
    case Qt::DisplayRole:
        return text(number, index.column());
    case Qt::EditRole:
        return wheel_.weight(number);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ToolTipRole:
        if (index.column() == Frequency && trial_ && !isDrawing()) {
            return fractionText(trial_->frequency(number));
        }
        return index.column() == Chance ? fractionText(wheel_.chance(number)) : QVariant();
    default:
        return {};
    }
}

QVariant OpenedWheel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    //: Whether a frequency lies within the band that chance allows.
    const QString band = tr("In band");
    return QStringList{tr("Number"),     tr("Weight"),    tr("Probability"),
                       tr("Your draws"), tr("Frequency"), band}
        .value(section);
}

Qt::ItemFlags OpenedWheel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Weight);
}

bool OpenedWheel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != Weight || role != Qt::EditRole) {
        return false;
    }
    std::vector<int> weights = wheel_.weights();
    weights[static_cast<std::size_t>(index.row())] = value.toInt();
    if (weights == wheel_.weights()) {
        return true;
    }
    const auto played = game_.playWeights(std::move(weights));
    if (!played) {
        emit refused(played.error());
    }
    return played.has_value();
}

void OpenedWheel::followGame() {
    if (game_.wheel() == wheel_) {
        if (std::exchange(seen_, tallyOf(game_)) != tallyOf(game_)) {
            announce();
        }
        return;
    }
    // A reset would close the editor of the weight that is being stepped.
    const bool resizes = game_.wheel().size() != wheel_.size();
    if (resizes) {
        beginResetModel();
        trial_.reset();
    }
    wheel_ = game_.wheel();
    seen_ = tallyOf(game_);
    if (resizes) {
        endResetModel();
    }
    draws_ > 0 ? draw(draws_) : announce();
}

void OpenedWheel::announce() {
    emit dataChanged(index(0, Weight), index(rowCount() - 1, Band));
    emit trialChanged();
}

QString OpenedWheel::text(int number, int column) const {
    switch (column) {
    case Number:
        return QString::number(number);
    case Weight:
        return QString::number(wheel_.weight(number));
    case Chance:
        return percentText(wheel_.chance(number));
    case Seen:
        return seen_.draws == 0 ? "–" : fractionText(frequencyIn(seen_, number));
    default:
        break;
    }
    if (!trial_ || isDrawing()) {
        return "…";
    }
    if (column == Frequency) {
        return percentText(trial_->frequency(number));
    }
    return trial_->isWithinBand(number) ? tr("yes") : tr("no");
}

} // namespace alea::app
