#include "engine/hero/detail/import/portrait.h"

#include "engine/hero/detail/messages.h"
#include "engine/internal/base64.h"

namespace alea::hero::detail {

void readPortrait(std::string_view uri, ImportedHero& imported) {
    constexpr std::size_t kLargestUri = 24UZ << 20U;
    constexpr std::string_view kMarker = ";base64,";
    if (uri.empty()) {
        return;
    }
    if (uri.size() > kLargestUri) {
        imported.warnings.emplace_back(msg::kPortraitTooLargeToImport);
        return;
    }
    // The URI's own word for the type is not to be trusted.
    const std::size_t marker =
        uri.starts_with("data:") ? uri.find(kMarker) : std::string_view::npos;
    std::string bytes =
        marker == std::string_view::npos
            ? ""
            : internal::fromBase64(uri.substr(marker + kMarker.size())).value_or("");
    const bool storable =
        bytes.starts_with("\xFF\xD8\xFF") || bytes.starts_with("\x89PNG\r\n\x1A\n");
    if (!storable && !bytes.starts_with("GIF8") && !bytes.starts_with("BM") &&
        !bytes.starts_with("RIFF")) {
        imported.warnings.emplace_back(msg::kPortraitIsNoPicture);
        return;
    }
    if (storable && bytes.size() <= kLargestPortrait) {
        imported.hero.profile.portrait = bytes;
    }
    imported.portrait = std::move(bytes);
}

} // namespace alea::hero::detail
