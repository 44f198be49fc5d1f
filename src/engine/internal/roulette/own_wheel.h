#pragma once

#include "engine/roulette/named_wheel.h"

#include <optional>

/// All that "Just spin" keeps of a wheel. NamedWheel is the part that was released.
namespace alea::roulette {

enum class Palette { Bold, Pastel, Rainbow, Earth, Night };
/// Behind the wheel on the stage: the theme's colour, or one for chroma keying.
enum class Backdrop { Theme, Green, Blue, Magenta };

inline constexpr Range kWinnersAtOnce{1, 100};
inline constexpr Range kTeamCounts{2, 250};

struct Slice {
    std::string name;
    int weight = 1;
    /// Either takes it off the wheel. It keeps its weight for when it is back.
    bool isAbsent = false;
    bool hasWon = false;
    /// 0xRRGGBB, in place of the palette's.
    std::optional<std::uint32_t> colour = std::nullopt;

    [[nodiscard]] bool isMarked() const { return isAbsent || hasWon; }

    friend bool operator==(const Slice&, const Slice&) = default;
};
using Slices = std::vector<Slice>;

struct Win {
    std::string name;
    /// As RFC 3339 writes it. Empty for a winner from before times were kept.
    std::string time = {};

    friend bool operator==(const Win&, const Win&) = default;
};

struct SpinChoices {
    int winnersAtOnce = 1;
    bool removesWinners = false;
    Palette palette = Palette::Bold;
    Backdrop backdrop = Backdrop::Theme;

    friend bool operator==(const SpinChoices&, const SpinChoices&) = default;
};

struct OwnWheel {
    std::string title;
    Slices entries;
    /// The latest winners, oldest first.
    std::vector<Win> history = {};
    std::vector<std::vector<std::string>> teams = {};
    /// A text for the entries that was refused. While there is one, the wheel does not spin.
    std::optional<std::string> draft = std::nullopt;
    SpinChoices choices = {};

    friend bool operator==(const OwnWheel&, const OwnWheel&) = default;
};

/// Entries of the same name `before` hand down their marks and colours.
[[nodiscard]] Slices slicesOf(const std::vector<Entry>& entries, const Slices& before = {});
/// Marked entries count as removed. Once everyone has won, only the absent do.
[[nodiscard]] std::vector<Entry> entriesOf(const Slices& slices);

[[nodiscard]] Result<void> checkReadyToSpin(const OwnWheel& wheel);

struct Draw {
    /// The first winner's.
    int ray = 0;
    std::vector<int> winners;
};

/// Draws as many different entries as the wheel asks for and has, each by its weight among those
/// left. They enter the history, and are marked if the wheel says so. It must be ready to spin.
Draw drawWinners(OwnWheel& wheel, Generator& generator, const std::string& time);

void shuffle(Slices& slices, Generator& generator);
/// Deals all who are not absent, whatever their weights. Sizes differ by at most one.
[[nodiscard]] Result<void> dealTeams(OwnWheel& wheel, int count, Generator& generator);

[[nodiscard]] std::string writeOwnWheels(const std::vector<OwnWheel>& wheels);
[[nodiscard]] Result<std::vector<OwnWheel>> readOwnWheels(std::string_view bytes);

} // namespace alea::roulette
