#include "engine/internal/program/stored.h"

#include "engine/io/detail/json_document.h"

namespace alea::program {
namespace {

constexpr io::detail::Format kProgramsFormat{"alea-programs", 1};

} // namespace

Result<std::vector<NamedText>> readPrograms(std::string_view bytes) {
    using io::detail::Field;
    return io::detail::readDocument<std::vector<NamedText>>(
        bytes, kProgramsFormat, [](const Field& root) {
            return root["programs"].each(
                [](const Field& one) { return NamedText{one["name"].text(), one["text"].text()}; });
        });
}

std::string writePrograms(std::span<const NamedText> programs) {
    const auto write = [](const NamedText& one) {
        return nlohmann::ordered_json{{"name", one.name}, {"text", one.text}};
    };
    return io::detail::writeDocument(kProgramsFormat,
                                     {{"programs", io::detail::writeEach(programs, write)}});
}

} // namespace alea::program
