#include "app/dice/files/stored_inputs.h"

#include "app/common/settings.h"
#include "app/dice/dice_text.h"

namespace alea::app {
namespace {

constexpr QLatin1String kSetupKey("dice/setup");
constexpr QLatin1String kPageKey("dice/page");
constexpr QLatin1String kBarsKey("dice/bars");
constexpr QLatin1String kLogScaleKey("dice/logScale");
constexpr QLatin1String kWholeRangeKey("dice/wholeRange");
constexpr QLatin1String kSecondCardKey("dice/secondCard");
constexpr QLatin1String kFoldedKey("dice/folded");
constexpr QLatin1String kMistakeKey("dice/commonMistake");

constexpr QLatin1String kSweepFormulaKey("dice/sweepFormula");
constexpr QLatin1String kSweepDialectKey("dice/sweepDialect");
constexpr QLatin1String kSweepFromKey("dice/sweepFrom");
constexpr QLatin1String kSweepToKey("dice/sweepTo");
constexpr QLatin1String kSweepComparisonKey("dice/sweepComparison");
constexpr QLatin1String kSweepShownKey("dice/sweepShown");

template <typename Enum>
Enum storedChoice(const QSettings& settings, QLatin1String key, Enum last, Enum otherwise = {}) {
    return storedNumber(settings, key, {0, static_cast<int>(last)}, otherwise);
}

} // namespace

DiceInputs loadInputs(const QSettings& settings) {
    const auto stored = dice::readScenarios(settings.value(kSetupKey).toString().toStdString());
    return {stored && !stored->empty()
                ? stored->front()
                : dice::Scenario{.setup = {.entries = {{sumFormula({})}}}, .targetChosen = false},
            {.page = storedChoice(settings, kPageKey, DicePage::Program),
             .bars = storedChoice(settings, kBarsKey, Comparison::AtMost),
             .logScale = settings.value(kLogScaleKey).toBool(),
             .wholeRange = settings.value(kWholeRangeKey).toBool(),
             .second = storedChoice(settings, kSecondCardKey, SecondCard::Contests),
             .folded = settings.value(kFoldedKey).toBool(),
             .commonMistake = settings.value(kMistakeKey).toBool()}};
}

void storeInputs(QSettings& settings, const DiceInputs& inputs) {
    const DiceView& view = inputs.view;
    settings.setValue(kSetupKey,
                      QString::fromStdString(dice::writeScenarios({&inputs.scenario, 1})));
    settings.setValue(kPageKey, static_cast<int>(view.page));
    settings.setValue(kBarsKey, static_cast<int>(view.bars));
    settings.setValue(kLogScaleKey, view.logScale);
    settings.setValue(kWholeRangeKey, view.wholeRange);
    settings.setValue(kSecondCardKey, static_cast<int>(view.second));
    settings.setValue(kFoldedKey, view.folded);
    settings.setValue(kMistakeKey, view.commonMistake);
}

std::optional<dice::Scenario> loadOldSweep(const QSettings& settings) {
    if (!settings.contains(kSweepFormulaKey)) {
        return std::nullopt;
    }
    const dice::Entry entry{.formula = settings.value(kSweepFormulaKey).toString().toStdString(),
                            .dialect =
                                storedChoice(settings, kSweepDialectKey, dice::Dialect::Roll20)};
    const Outcome from = storedNumber(settings, kSweepFromKey, dice::kSweepRange, 1);
    const Outcome to = storedNumber(settings, kSweepToKey, dice::kSweepRange, 12);
    return dice::Scenario{
        .setup = {.entries = {entry},
                  .comparison = storedChoice(settings, kSweepComparisonKey, Comparison::AtMost,
                                             Comparison::AtLeast),
                  .depth = loadInputs(settings).scenario.setup.depth},
        .targetChosen = false,
        .variable = {dice::findParameter(entry.formula, entry.dialect).value_or(""), from, to,
                     from}};
}

void removeOldSweep(QSettings& settings) {
    for (const QLatin1String key : {kSweepFormulaKey, kSweepDialectKey, kSweepFromKey, kSweepToKey,
                                    kSweepComparisonKey, kSweepShownKey}) {
        settings.remove(key);
    }
}

} // namespace alea::app
