#include "engine/internal/kernel/packed.h"
#include "engine/internal/kernel/scored_keep.h"
#include "engine/internal/kernel/ways_to_end.h"

#include <algorithm>
#include <array>

// The sums are the coefficients of a polynomial in z, which stands for a die that beats all faces
// so far. Faces with the terms f turn z into z + f: a Taylor shift, done by Horner's scheme.
namespace alea::kernel {
namespace {

using Faces = std::span<const ScoredDie::Face>;

/// A run costs two passes and sums of its own, where a face costs one pass.
constexpr std::size_t kFacesForARun = 4;

/// Adjacent slots of equal weight.
struct Run {
    Faces faces;
    std::size_t low = 0;
    std::size_t high = 0;
};

std::vector<Run> runsOf(Faces faces) {
    std::vector<Run> runs;
    for (const ScoredDie::Face& face : faces) {
        if (!runs.empty()) {
            Run& run = runs.back();
            const std::size_t length = run.faces.size();
            // Beyond this length, a run's own sums cost more than it saves.
            if (length * length < 2 * faces.size() && face.weight == run.faces[0].weight &&
                (face.slot == run.high + 1 || face.slot + 1 == run.low)) {
                run = {{run.faces.data(), length + 1},
                       std::min(run.low, face.slot),
                       std::max(run.high, face.slot)};
                continue;
            }
        }
        runs.push_back({{&face, 1}, face.slot, face.slot});
    }
    return runs;
}

/// The sums of 1 to `kept` known dice, whose slots lie from `first` to `last`.
class Sums {
public:
    Sums(std::size_t first, std::size_t last, int kept, const mpz_class& total)
        : first_(first), low_(last), high_(first) {
        sums_.reserve(static_cast<std::size_t>(kept));
        for (std::size_t known = 1; known <= static_cast<std::size_t>(kept); ++known) {
            sums_.emplace_back((last - first) * known + 1, total);
        }
    }

    /// `worse` is the weight of the faces so far.
    void addFaces(Faces faces, int dice, mpz_class& worse, Budget& budget) {
        for (const ScoredDie::Face& face : faces) {
            shift({&face, 1}, budget);
            WaysToEnd ways(face.weight, worse, dice, static_cast<int>(sums_.size()), budget);
            for (std::size_t known = 1; known <= sums_.size(); ++known) {
                sums_[known - 1].add(known * (face.slot - first_), ways.next(budget));
            }
            worse += face.weight;
        }
    }

    /// For sums that have a factor x - 1 for each known die, which leaves two terms of a run.
    void addRun(const Run& run, const Sums& own, Budget& budget) {
        const mpz_class& weight = run.faces[0].weight;
        shift(std::array<ScoredDie::Face, 2>{{{run.high + 1, weight}, {run.low, -weight}}}, budget);
        for (std::size_t known = 1; known <= sums_.size(); ++known) {
            const Limbs sum = own.sums_[known - 1].limbs();
            for (std::size_t i = 0; i <= known; ++i) {
                const mpz_class factor =
                    binomial(static_cast<int>(known), static_cast<int>(i)) * (i % 2 == 0 ? 1 : -1);
                spendOn(sum, factor, budget);
                sums_[known - 1].add(known * (run.low - first_ + 1) - i, sum, factor);
            }
        }
    }

    /// The sums of all kept dice.
    [[nodiscard]] Packed take() {
        Packed all = std::move(sums_.back());
        sums_.clear();
        return all;
    }

private:
    static void spendOn(Limbs sum, const mpz_class& factor, Budget& budget) {
        budget.spend(packedWork(static_cast<double>(sum.size() * mpz_size(factor.get_mpz_t()))));
    }

    void shift(Faces terms, Budget& budget) {
        for (const ScoredDie::Face& term : terms) {
            low_ = std::min(low_, term.slot);
            high_ = std::max(high_, term.slot);
        }
        for (std::size_t end = sums_.size(); end > 1; --end) {
            for (std::size_t known = 1; known < end; ++known) {
                const std::size_t start = known * (low_ - first_);
                const Limbs sum = sums_[known - 1].limbs(start, known * (high_ - low_) + 1);
                for (const ScoredDie::Face& term : terms) {
                    spendOn(sum, term.weight, budget);
                    sums_[known].add(start + term.slot - first_, sum, term.weight);
                }
            }
        }
    }

    /// Entry i has the sums of i + 1 dice.
    std::vector<Packed> sums_;
    std::size_t first_;
    /// The slots of the terms so far lie between these.
    std::size_t low_;
    std::size_t high_;
};

} // namespace

Slots keptFaceByFace(const ScoredDie& die, int dice, int kept, Budget& budget) {
    const mpz_class total = raised(die.total, dice);
    const std::vector<Run> runs = runsOf(die.faces);
    mpz_class worse;
    if (runs.size() * kFacesForARun > die.faces.size()) {
        Sums sums(0, die.lastSlot, kept, total);
        sums.addFaces(die.faces, dice, worse, budget);
        return sums.take().unpacked(budget);
    }
    Sums sums(0, die.lastSlot + 1, kept, total);
    for (const Run& run : runs) {
        Sums own(run.low, run.high, kept, total);
        own.addFaces(run.faces, dice, worse, budget);
        sums.addRun(run, own, budget);
    }
    Packed sum = sums.take();
    sum.truncate(die.lastSlot * static_cast<std::size_t>(kept) + 1);
    if (kept % 2 == 1) {
        sum.negate();
    }
    for (int known = 0; known < kept; ++known) {
        budget.spend(2 * packedWork(static_cast<double>(sum.limbs().size())));
        sum.divide(1, 1);
    }
    return sum.unpacked(budget);
}

} // namespace alea::kernel
