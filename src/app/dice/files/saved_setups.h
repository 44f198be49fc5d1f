#pragma once

#include "engine/dice/setup.h"

#include <QObject>

namespace alea::app {

class Storage;

/// The formulas and comparisons that the user has saved, in the order of their names.
class SavedSetups : public QObject {
    Q_OBJECT

public:
    explicit SavedSetups(Storage& storage);

    [[nodiscard]] const std::vector<dice::Setup>& all() const { return setups_; }
    /// Null if no setup has that name.
    [[nodiscard]] const dice::Setup* find(const std::string& name) const;

    /// Replaces the one of the same name.
    void save(dice::Setup setup);
    void remove(const std::string& name);

private:
    void write();

    Storage& storage_;
    std::vector<dice::Setup> setups_;
};

} // namespace alea::app
