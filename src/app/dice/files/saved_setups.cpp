#include "app/dice/saved_setups.h"

#include "app/common/storage.h"

#include <QCollator>

#include <algorithm>

namespace alea::app {
namespace {

Document setupsDocument() {
    return {"formulas.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your saved formulas")}};
}

} // namespace

SavedSetups::SavedSetups(Storage& storage) : storage_(storage) {
    storage.load(setupsDocument(), this, dice::readSetups,
                 [this](std::vector<dice::Setup> setups) { setups_ = std::move(setups); });
}

const dice::Setup* SavedSetups::find(const std::string& name) const {
    const auto found = std::ranges::find(setups_, name, &dice::Setup::name);
    return found == setups_.end() ? nullptr : &*found;
}

void SavedSetups::save(dice::Setup setup) {
    std::erase_if(setups_, [&](const dice::Setup& one) { return one.name == setup.name; });
    setups_.push_back(std::move(setup));
    std::ranges::sort(setups_, QCollator(),
                      [](const dice::Setup& one) { return QString::fromStdString(one.name); });
    write();
}

void SavedSetups::remove(const std::string& name) {
    std::erase_if(setups_, [name](const dice::Setup& one) { return one.name == name; });
    write();
}

void SavedSetups::write() {
    storage_.save(setupsDocument(), [setups = setups_] { return dice::writeSetups(setups); });
}

} // namespace alea::app
