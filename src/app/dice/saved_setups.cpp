#include "app/dice/saved_setups.h"

#include "app/common/storage.h"

#include <QCollator>

#include <algorithm>

namespace alea::app {
namespace {

constexpr QLatin1String kSetupsDocument("formulas.json");

} // namespace

SavedSetups::SavedSetups(Storage& storage) : storage_(storage) {
    storage.load(kSetupsDocument, this, [this](std::string_view bytes) -> Result<void> {
        auto setups = dice::readSetups(bytes);
        if (!setups) {
            return std::unexpected(setups.error());
        }
        setups_ = std::move(*setups);
        return {};
    });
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
    storage_.save(kSetupsDocument, [setups = setups_] { return dice::writeSetups(setups); });
}

} // namespace alea::app
