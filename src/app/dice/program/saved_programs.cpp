#include "app/dice/program/saved_programs.h"

#include "app/common/context.h"

#include <QCollator>

#include <algorithm>

namespace alea::app {
namespace {

Document programsDocument() {
    return {"programs.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your saved programs")}};
}

} // namespace

SavedPrograms::SavedPrograms(Context& context) : storage_(context.storage()) {
    storage_.load(
        programsDocument(), this, program::readPrograms,
        [this](std::vector<program::NamedText> stored) { programs_ = std::move(stored); });
}

bool SavedPrograms::wouldReplace(const program::NamedText& program) const {
    const auto namesake = std::ranges::find(programs_, program.name, &program::NamedText::name);
    return namesake != programs_.end() && namesake->text != program.text;
}

void SavedPrograms::save(program::NamedText program) {
    std::erase_if(programs_, [&](const auto& one) { return one.name == program.name; });
    programs_.push_back(std::move(program));
    std::ranges::sort(programs_, QCollator(),
                      [](const auto& one) { return QString::fromStdString(one.name); });
    write();
}

void SavedPrograms::remove(const std::string& name) {
    std::erase_if(programs_, [name](const auto& one) { return one.name == name; });
    write();
}

void SavedPrograms::write() {
    storage_.save(programsDocument(), [all = programs_] { return program::writePrograms(all); });
}

} // namespace alea::app
