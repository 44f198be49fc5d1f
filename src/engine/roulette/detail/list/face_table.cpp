#include "engine/roulette/detail/list/face_table.h"

#include "engine/roulette/detail/list/columns.h"
#include "engine/roulette/detail/messages.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace alea::roulette::detail {
namespace {

constexpr int kPercentileTop = 100;

/// Takes a number of up to six digits off the front of the text.
std::optional<int> takeNumber(std::string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    if (length == 0 || length > 6) {
        return std::nullopt;
    }
    const int number = std::stoi(std::string(text.substr(0, length)));
    text.remove_prefix(length);
    return number;
}

bool takeAny(std::string_view& text, std::initializer_list<std::string_view> marks) {
    const std::string_view rest = trimmed(text);
    for (const std::string_view mark : marks) {
        if (rest.starts_with(mark)) {
            text = trimmed(rest.substr(mark.size()));
            return true;
        }
    }
    return false;
}

bool takeDash(std::string_view& text) {
    return takeAny(text, {"-", "–", "—", "−", ".."});
}

struct FaceLine {
    const Row* row = nullptr;
    Range faces;
    bool isRange = false;
    /// Whether the faces stand in a cell of their own, where a lone number could be a weight.
    bool isCell = false;
    std::string name;
};

/// Takes "4" or "1-3" off the front of the text.
bool takeFaces(std::string_view& text, FaceLine& line) {
    const auto low = takeNumber(text);
    if (!low) {
        return false;
    }
    std::string_view rest = text;
    const auto high = takeDash(rest) ? takeNumber(rest) : std::nullopt;
    // In "4 - 2d6 wolves" the dash only sets the name off.
    line.isRange = high && (rest.empty() || std::string_view(" .:)").contains(rest.front()));
    line.faces = {*low, line.isRange ? *high : *low};
    text = line.isRange ? rest : text;
    return true;
}

std::optional<FaceLine> faceLineOf(const Row& row, char separator) {
    FaceLine line;
    line.row = &row;
    const auto isFacesCell = [&](std::string_view cell) {
        return takeFaces(cell, line) && cell.empty();
    };
    if (row.cells.size() > 1 && isFacesCell(row.cells.front())) {
        line.isCell = true;
        line.name = row.cells[1];
        for (const std::string& more : std::span(row.cells).subspan(2)) {
            line.name += (separator == ';' ? "; " : ", ") + more;
        }
        return line;
    }
    if (row.cells.size() == 2 && isFacesCell(row.cells.back())) {
        line.isCell = true;
        line.name = row.cells.front();
        return line;
    }

    std::string_view text = row.whole;
    if (!takeFaces(text, line) || text.empty() ||
        !std::string_view(" .:)").contains(text.front()) || isNumeric(row.whole) ||
        (row.cells.size() > 1 && isNumeric(row.cells.back()))) {
        return std::nullopt;
    }
    takeAny(text, {".", ":", ")"});
    takeDash(text);
    line.name = trimmed(text);
    return line;
}

struct TableDice {
    std::string text;
    int count = 1;
    int sides = 0;
};

/// The dice that a heading names in one of its words: "d20", "2W6", "(d%)".
std::optional<TableDice> diceNamedIn(const Row& row) {
    for (std::string_view rest = row.whole; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" ,;|():\""));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        std::string_view tail = word;
        const int count = takeNumber(tail).value_or(1);
        if (takeAny(tail, {"d", "D", "w", "W"})) {
            const auto sides = takeAny(tail, {"%"}) ? kPercentileTop : takeNumber(tail);
            if (tail.empty() && count > 0 && sides > 1) {
                return TableDice{std::string(word), count, *sides};
            }
        }
    }
    return std::nullopt;
}

struct FaceTable {
    std::vector<const Row*> headings;
    std::optional<TableDice> dice;
    std::vector<FaceLine> lines;
    /// The first row after the headings that gives no faces.
    const Row* stray = nullptr;
};

FaceTable faceTableOf(const Sheet& sheet) {
    constexpr std::size_t kMostHeadings = 2; // A title and a header.
    FaceTable table;
    for (const Row& row : sheet.rows) {
        if (auto line = faceLineOf(row, sheet.separator)) {
            // Percentile dice show 100 as "00".
            if (line->faces.max == 0 && (line->faces.min > 0 || !table.lines.empty())) {
                line->faces = {line->isRange ? line->faces.min : kPercentileTop, kPercentileTop};
            }
            table.lines.push_back(*std::move(line));
        } else if (table.lines.empty() && table.headings.size() < kMostHeadings) {
            table.headings.push_back(&row);
            table.dice = table.dice ? table.dice : diceNamedIn(row);
        } else if (table.stray == nullptr) {
            table.stray = &row;
        }
    }
    return table;
}

/// The ways to roll each total from 0 up. Empty if a wheel could not hold them all.
std::vector<int> waysToRoll(const TableDice& dice) {
    std::int64_t outcomes = 1;
    std::vector<int> ways{1};
    const auto sides = static_cast<std::size_t>(dice.sides);
    for (int die = 0; die < dice.count; ++die) {
        outcomes *= dice.sides;
        if (outcomes > std::int64_t{kWheelSizes.max} * kWheelWeights.max) {
            return {};
        }
        std::vector<int> next(ways.size() + sides);
        for (std::size_t total = 0; total < ways.size(); ++total) {
            for (std::size_t face = 1; face <= sides; ++face) {
                next[total + face] += ways[total];
            }
        }
        ways = std::move(next);
    }
    return ways;
}

Result<void> checkNoGapOrOverlap(const std::vector<FaceLine>& sorted, bool mayBeNames) {
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        const FaceLine& line = sorted[i];
        if (line.faces.min > line.faces.max) {
            return refuseRow(*line.row, {msg::kFacesBackwards, {line.faces.min, line.faces.max}});
        }
        const int due = i == 0 ? line.faces.min : sorted[i - 1].faces.max + 1;
        if (mayBeNames && (line.faces.min != due || sorted.front().faces.min > 2)) {
            return refuseRow(*line.row, {msg::kWeightOrFace, {line.row->whole}});
        }
        if (line.faces.min < due) {
            return refuseRow(*line.row,
                             {msg::kFaceTwice, {line.faces.min, sorted[i - 1].row->line}});
        }
        if (line.faces.min > due) {
            return refuseRow(*line.row, {msg::kFaceMissing, {due}});
        }
    }
    return {};
}

/// Every face of the dice must be given once, and no other.
Result<void> checkFaces(const FaceTable& table) {
    std::vector<FaceLine> sorted = table.lines;
    std::ranges::stable_sort(sorted, {}, [](const FaceLine& line) { return line.faces.min; });
    const bool mayBeNames = !table.dice && std::ranges::none_of(sorted, &FaceLine::isRange);
    if (auto whole = checkNoGapOrOverlap(sorted, mayBeNames); !whole) {
        return whole;
    }

    const FaceLine& first = sorted.front();
    const FaceLine& last = sorted.back();
    if (!table.dice) {
        if (first.faces.min > 1) {
            return refuseRow(*first.row, {msg::kWhichDice, {first.faces.min}});
        }
        return {};
    }
    const TableDice& dice = *table.dice;
    const bool countsFromZero = dice.count == 1 && first.faces.min == 0;
    const Range totals =
        countsFromZero ? Range{0, dice.sides - 1} : Range{dice.count, dice.count * dice.sides};
    for (const auto& [line, face, due] : {std::tuple(&first, first.faces.min, totals.min),
                                          std::tuple(&last, last.faces.max, totals.max)}) {
        if (!totals.contains(face)) {
            return refuseRow(*line->row,
                             {msg::kFaceOffDice, {dice.text, totals.min, totals.max, face}});
        }
        if (face != due) {
            return refuseRow(*line->row, {msg::kFaceMissing, {due}});
        }
    }
    return {};
}

} // namespace

bool isFaceTable(const Sheet& sheet) {
    const FaceTable table = faceTableOf(sheet);
    const auto headed = [&](Heading heading) {
        return std::ranges::any_of(table.headings, [&](const Row* row) {
            return std::ranges::count(row->cells, heading, headingOf) > 0;
        });
    };
    const bool namesDice = table.dice || headed(Heading::Faces);
    const bool hasRanges = std::ranges::any_of(table.lines, &FaceLine::isRange);
    // Beside ranges of faces, a column such as Count says how many wolves appear.
    const bool isWeighted = headed(Heading::Weight) && (!namesDice || !hasRanges);
    if (table.lines.empty() || isWeighted) {
        return false;
    }
    const bool isMostlyFaces = 2 * table.lines.size() >= sheet.rows.size() - table.headings.size();
    if (namesDice || hasRanges) {
        return isMostlyFaces;
    }
    // Lone numbers are faces only where they open every line, as in "1. Wolves".
    return table.stray == nullptr && table.lines.size() > table.headings.size() &&
           std::ranges::none_of(table.lines, &FaceLine::isCell) &&
           (table.headings.empty() || table.lines.front().faces.min == 1);
}

Result<EntryList> readFaceTable(const Sheet& sheet) {
    const FaceTable table = faceTableOf(sheet);
    if (table.stray != nullptr) {
        return refuseRow(*table.stray, Message(msg::kNoFaces));
    }
    const std::vector<int> ways = table.dice ? waysToRoll(*table.dice) : std::vector<int>();
    if (table.dice && ways.empty()) {
        return refuseRow(*table.headings.back(), {msg::kTableDiceTooLarge, {table.dice->text}});
    }
    if (const auto faces = checkFaces(table); !faces) {
        return std::unexpected(faces.error());
    }

    EntryList list;
    for (const Row* heading : table.headings) {
        list.notes.push_back(skippedHeading(*heading));
    }
    const bool isSum = table.dice && table.dice->count > 1;
    if (isSum) {
        list.notes.push_back({msg::kWeightedByDice, {table.dice->text}});
    }
    for (const FaceLine& line : table.lines) {
        const auto [low, high] = line.faces;
        const int weight =
            isSum ? std::reduce(ways.begin() + low, ways.begin() + high + 1) : high - low + 1;
        if (auto added = addEntry(list, *line.row, line.name,
                                  checkRange(Message(msg::kWeight), weight, kWheelWeights));
            !added) {
            return std::unexpected(added.error());
        }
    }
    return list;
}

} // namespace alea::roulette::detail
