#pragma once

#include <cstdint>
#include <random>

namespace alea {

/// Seeded randomness that replays on every platform. The standard fixes the output of
/// std::mt19937_64 but not that of its distributions, so the sampling is done here.
class Generator {
public:
    /// `position` skips that many words, to go on from a stored seed() and position().
    /// It takes time in proportion, so a reader of files must bound it.
    explicit Generator(std::uint64_t seed, std::uint64_t position = 0);

    /// A seed from the system, for when the user gave none.
    [[nodiscard]] static std::uint64_t freshSeed();

    /// 64 uniform bits.
    std::uint64_t word() {
        ++position_;
        return engine_();
    }

    /// Uniform in 0..bound-1, for bound > 0.
    std::uint64_t below(std::uint64_t bound);
    /// Uniform in low..high.
    int between(int low, int high);

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::uint64_t position() const { return position_; }

    friend bool operator==(const Generator& a, const Generator& b) {
        return a.seed_ == b.seed_ && a.position_ == b.position_;
    }

private:
    std::mt19937_64 engine_;
    std::uint64_t seed_;
    std::uint64_t position_;
};

} // namespace alea
