#pragma once

#include "engine/internal/dice/scenario.h"

#include <QObject>

namespace alea::app {

class Context;
class Storage;

/// The formulas, comparisons and sweeps that the user has saved, in the order of their names.
class SavedSetups : public QObject {
    Q_OBJECT

public:
    explicit SavedSetups(Context& context);

    [[nodiscard]] const std::vector<dice::Scenario>& all() const { return scenarios_; }
    /// Whether saving it would replace a different one.
    [[nodiscard]] bool wouldReplace(const dice::Scenario& scenario) const;

    /// Replaces the one of the same name.
    void save(dice::Scenario scenario);
    void remove(const std::string& name);

private:
    void adoptOldSweep(Context& context);
    void write();

    Storage& storage_;
    std::vector<dice::Scenario> scenarios_;
};

} // namespace alea::app
