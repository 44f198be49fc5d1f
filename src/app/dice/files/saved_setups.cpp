#include "app/dice/files/saved_setups.h"

#include "app/common/context.h"
#include "app/common/unused_name.h"
#include "app/dice/files/stored_inputs.h"

#include <QCollator>

#include <algorithm>

namespace alea::app {
namespace {

Document setupsDocument() {
    return {"formulas.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your saved formulas")}};
}

} // namespace

SavedSetups::SavedSetups(Context& context) : storage_(context.storage()) {
    storage_.load(setupsDocument(), this, dice::readScenarios,
                  [this](std::vector<dice::Scenario> stored) { scenarios_ = std::move(stored); });
    adoptOldSweep(context);
}

bool SavedSetups::wouldReplace(const dice::Scenario& scenario) const {
    return std::ranges::any_of(scenarios_, [&](const dice::Scenario& one) {
        return one.setup.name == scenario.setup.name && one != scenario;
    });
}

void SavedSetups::save(dice::Scenario scenario) {
    std::erase_if(scenarios_,
                  [&](const auto& one) { return one.setup.name == scenario.setup.name; });
    scenarios_.push_back(std::move(scenario));
    std::ranges::sort(scenarios_, QCollator(), [](const dice::Scenario& one) {
        return QString::fromStdString(one.setup.name);
    });
    write();
}

void SavedSetups::remove(const std::string& name) {
    std::erase_if(scenarios_, [name](const dice::Scenario& one) { return one.setup.name == name; });
    write();
}

void SavedSetups::adoptOldSweep(Context& context) {
    auto sweep = loadOldSweep(context.settings());
    if (!sweep || storage_.isProtected(setupsDocument())) {
        return;
    }
    sweep->setup.name = unusedName(tr("My last sweep").toStdString(), [&](const std::string& name) {
        sweep->setup.name = name;
        return wouldReplace(*sweep);
    });
    save(*sweep);
    if (storage_.flush()) {
        removeOldSweep(context.settings());
        context.notices().post(
            {"dice/old sweep", [name = QString::fromStdString(sweep->setup.name)] {
                 return tr("The Sweep page now takes the formulas of the Odds page. Its own formula is under Saved, as “%1”.")
                     .arg(name);
             }});
    }
}

void SavedSetups::write() {
    storage_.save(setupsDocument(), [all = scenarios_] { return dice::writeScenarios(all); });
}

} // namespace alea::app
