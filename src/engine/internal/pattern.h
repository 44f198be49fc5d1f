#pragma once

#include <unicode/uversion.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

U_NAMESPACE_BEGIN
class RegexPattern;
U_NAMESPACE_END

namespace alea::internal {

/// One of ICU's regular expressions, for UTF-8. Any thread may use it.
class Pattern {
public:
    explicit Pattern(std::string_view expression);

    /// Whether all of the text matches.
    [[nodiscard]] bool operator()(std::string_view text) const;
    /// The first match and its groups, of which those that took no part are empty.
    [[nodiscard]] std::optional<std::vector<std::string>> find(std::string_view text) const;
    [[nodiscard]] std::string replaceAll(std::string_view text, std::string_view with) const;

private:
    std::shared_ptr<const icu::RegexPattern> pattern_;
};

} // namespace alea::internal
