#include "engine/internal/decoding.h"

#include "engine/io/detail/messages.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace alea::internal {
namespace {

Result<std::string> decodeAs(const char* encoding, std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                  converter.getAlias(), status);
    if (U_FAILURE(status)) {
        return refuse(msg::kBrokenText, {encoding});
    }
    std::string utf8;
    return text.toUTF8String(utf8);
}

} // namespace

bool isUtf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()),
                  &status);
    return status != U_INVALID_CHAR_FOUND;
}

Result<std::string> decodeText(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return decodeAs("UTF-16", bytes);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        return decodeAs("UTF-8", bytes.substr(3));
    }
    return isUtf8(bytes) ? std::string(bytes) : decodeAs("windows-1252", bytes);
}

} // namespace alea::internal
