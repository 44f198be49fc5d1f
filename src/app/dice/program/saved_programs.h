#pragma once

#include "engine/internal/program/stored.h"

#include <QObject>

namespace alea::app {

class Context;
class Storage;

/// The programs that the user has saved, in the order of their names.
class SavedPrograms : public QObject {
    Q_OBJECT

public:
    explicit SavedPrograms(Context& context);

    [[nodiscard]] const std::vector<program::NamedText>& all() const { return programs_; }
    /// Whether saving it would replace a different one.
    [[nodiscard]] bool wouldReplace(const program::NamedText& program) const;

    /// Replaces the one of the same name.
    void save(program::NamedText program);
    void remove(const std::string& name);

private:
    void write();

    Storage& storage_;
    std::vector<program::NamedText> programs_;
};

} // namespace alea::app
