#include "app/dice/stored_inputs.h"

#include "app/common/settings.h"

namespace alea::app {
namespace {

constexpr QLatin1String kSetupKey("dice/setup");
constexpr QLatin1String kBarsKey("dice/bars");
constexpr QLatin1String kLogScaleKey("dice/logScale");
constexpr QLatin1String kWholeRangeKey("dice/wholeRange");
constexpr QLatin1String kMistakeKey("dice/commonMistake");
constexpr QLatin1String kSweepFormulaKey("dice/sweepFormula");
constexpr QLatin1String kSweepDialectKey("dice/sweepDialect");
constexpr QLatin1String kSweepFromKey("dice/sweepFrom");
constexpr QLatin1String kSweepToKey("dice/sweepTo");
constexpr QLatin1String kSweepComparisonKey("dice/sweepComparison");

constexpr Range kComparisonRange{0, static_cast<int>(Comparison::AtMost)};
constexpr Range kDialectRange{0, static_cast<int>(dice::Dialect::Roll20)};

} // namespace

std::optional<dice::Setup> loadSetup(const QSettings& settings) {
    const auto setups = dice::readSetups(settings.value(kSetupKey).toString().toStdString());
    return setups && !setups->empty() ? std::optional(setups->front()) : std::nullopt;
}

void storeSetup(QSettings& settings, const dice::Setup& setup) {
    settings.setValue(kSetupKey, QString::fromStdString(dice::writeSetups({&setup, 1})));
}

DiceView loadView(const QSettings& settings) {
    DiceView view{.logScale = settings.value(kLogScaleKey).toBool(),
                  .wholeRange = settings.value(kWholeRangeKey).toBool(),
                  .commonMistake = settings.value(kMistakeKey).toBool()};
    view.bars = storedNumber(settings, kBarsKey, kComparisonRange, view.bars);
    return view;
}

void storeView(QSettings& settings, DiceView view) {
    settings.setValue(kBarsKey, static_cast<int>(view.bars));
    settings.setValue(kLogScaleKey, view.logScale);
    settings.setValue(kWholeRangeKey, view.wholeRange);
    settings.setValue(kMistakeKey, view.commonMistake);
}

dice::SweepInputs loadSweep(const QSettings& settings) {
    dice::SweepInputs inputs;
    if (settings.contains(kSweepFormulaKey)) {
        inputs.formula = settings.value(kSweepFormulaKey).toString().toStdString();
    }
    inputs.dialect = storedNumber(settings, kSweepDialectKey, kDialectRange, inputs.dialect);
    inputs.from = storedNumber(settings, kSweepFromKey, dice::kSweepRange, inputs.from);
    inputs.to = storedNumber(settings, kSweepToKey, dice::kSweepRange, inputs.to);
    inputs.comparison =
        storedNumber(settings, kSweepComparisonKey, kComparisonRange, inputs.comparison);
    return inputs;
}

void storeSweep(QSettings& settings, const dice::SweepInputs& inputs) {
    settings.setValue(kSweepFormulaKey, QString::fromStdString(inputs.formula));
    settings.setValue(kSweepDialectKey, static_cast<int>(inputs.dialect));
    settings.setValue(kSweepFromKey, qlonglong{inputs.from});
    settings.setValue(kSweepToKey, qlonglong{inputs.to});
    settings.setValue(kSweepComparisonKey, static_cast<int>(inputs.comparison));
}

} // namespace alea::app
