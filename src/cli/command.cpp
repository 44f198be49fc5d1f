#include "cli/command.h"

#include "engine/io/file.h"
#include "engine/probability/percent.h"
#include "engine/random/generator.h"

#include <charconv>
#include <istream>
#include <limits>
#include <ostream>
#include <ranges>

namespace alea::cli {

std::optional<std::string> Arguments::text(const std::string& option) const {
    return has(option) ? std::optional(options.at(option)) : std::nullopt;
}

Result<int> Arguments::integer(const std::string& option, Range range, int fallback) const {
    return has(option) ? parseInteger(verbatim(option), options.at(option), range) : fallback;
}

Result<std::vector<int>> Arguments::integers(const std::string& option, Range range,
                                             Range count) const {
    std::vector<int> numbers;
    if (!has(option)) {
        return numbers;
    }
    for (const auto part : std::views::split(options.at(option), ',')) {
        const auto number = parseInteger(verbatim("Each value of " + option),
                                         std::string_view(part.begin(), part.end()), range);
        if (!number) {
            return std::unexpected(number.error());
        }
        numbers.push_back(*number);
    }
    if (!count.contains(std::ssize(numbers))) {
        const std::string wanted = count.min == count.max
                                       ? std::to_string(count.min)
                                       : fmt::format("{} to {}", count.min, count.max);
        return refuseWith("{} takes {} numbers parted by commas, not {}.", option, wanted,
                          numbers.size());
    }
    return numbers;
}

Result<std::uint64_t> Arguments::seed() const {
    const auto digits = text("--seed");
    if (!digits) {
        return Generator::freshSeed();
    }
    std::uint64_t seed = 0;
    const char* const end = digits->data() + digits->size();
    const auto [stop, error] = std::from_chars(digits->data(), end, seed);
    if (error != std::errc() || stop != end) {
        return refuseWith("--seed must be a whole number from 0 to {}, not “{}”.",
                          std::numeric_limits<std::uint64_t>::max(), *digits);
    }
    return seed;
}

Output::Output(std::string text)
    : write([text = std::move(text)](std::ostream& stream) { stream << text; }) {}

Result<std::string> readAll(std::istream& input) {
    constexpr std::size_t kMostBytes = std::size_t{io::kMaxFileMegabytes} << 20U;
    std::string bytes;
    for (std::istreambuf_iterator<char> next(input), end; next != end; ++next) {
        if (bytes.size() == kMostBytes) {
            return refuseWith("The input is larger than the limit of {} MB.",
                              io::kMaxFileMegabytes);
        }
        bytes += *next;
    }
    return bytes;
}

Message verbatim(std::string text) {
    return {Template{.context = "cli", .english = "%1"}, {std::move(text)}};
}

std::unexpected<Message> prefixed(const std::string& place, const Message& cause) {
    return refuseWith("{}: {}", place, cause.english());
}

std::string fraction(const Probability& chance) {
    return chance.reduced().get_str();
}

std::string percent(const Probability& chance) {
    return englishPercent(toPercent(chance));
}

} // namespace alea::cli
