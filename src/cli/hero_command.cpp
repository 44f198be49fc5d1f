#include "cli/command.h"

namespace alea::cli {

Command heroCommand() {
    return {"hero",
            "Not built yet",
            nullptr,
            {},
            [](const Arguments&, std::istream&) -> Result<std::string> {
                return std::unexpected(verbatim("This command is not built yet."));
            }};
}

} // namespace alea::cli
