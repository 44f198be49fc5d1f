#include "engine/internal/pattern.h"

#include <unicode/regex.h>

#include <cassert>

namespace alea::internal {
namespace {

/// A matcher with the text that it points into.
struct Search {
    Search(const icu::RegexPattern& pattern, std::string_view utf8)
        : text(icu::UnicodeString::fromUTF8(utf8)), matcher(pattern.matcher(text, status)) {}

    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString text;
    std::unique_ptr<icu::RegexMatcher> matcher;
};

} // namespace

Pattern::Pattern(std::string_view expression) {
    UErrorCode status = U_ZERO_ERROR;
    pattern_.reset(icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(expression), 0, status));
    assert(U_SUCCESS(status));
}

bool Pattern::operator()(std::string_view text) const {
    Search search(*pattern_, text);
    return search.matcher->matches(search.status) != 0;
}

std::optional<std::vector<std::string>> Pattern::find(std::string_view text) const {
    Search search(*pattern_, text);
    if (search.matcher->find(search.status) == 0) {
        return std::nullopt;
    }
    std::vector<std::string> groups;
    for (int group = 0; group <= search.matcher->groupCount(); ++group) {
        search.matcher->group(group, search.status).toUTF8String(groups.emplace_back());
    }
    return groups;
}

std::string Pattern::replaceAll(std::string_view text, std::string_view with) const {
    Search search(*pattern_, text);
    std::string result;
    return search.matcher->replaceAll(icu::UnicodeString::fromUTF8(with), search.status)
        .toUTF8String(result);
}

} // namespace alea::internal
