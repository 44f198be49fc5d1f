#include "engine/roulette/detail/list/list.h"

namespace alea::roulette {
namespace {

/// The rows, of which those that match are cut into the pattern's two groups.
struct Split {
    Split(const ListTable& table, const Pattern& pattern) : rows(table.rows) {
        for (ListRow& row : rows) {
            const bool mayMatch = !row.whole.starts_with('"') && row.whole.size() < kLongestLine;
            const auto parts = mayMatch ? pattern.find(row.whole) : std::nullopt;
            row.cells = parts ? std::vector{parts->at(1), parts->at(2)} : std::vector{row.whole};
            matches += parts ? 1U : 0U;
            head += matches == 0 ? 1U : 0U;
        }
    }

    [[nodiscard]] Rows body() const { return Rows(rows).subspan(head); }
    [[nodiscard]] bool isMost() const {
        return matches > 1 && head < 3 && 2 * matches > body().size();
    }
    [[nodiscard]] bool isAll() const { return matches > 1 && head < 2 && matches == body().size(); }

    /// Whether the numbers are what tells the lines apart: "1 point", "2 points".
    [[nodiscard]] bool leavesOneName(std::size_t column) const {
        return std::ranges::all_of(body(), [&](const ListRow& row) {
            return row.cells.size() == 1 ||
                   row.cell(column).starts_with(body().front().cell(column));
        });
    }

    std::vector<ListRow> rows;
    std::size_t matches = 0;
    /// The rows above the first match.
    std::size_t head = 0;
};

/// "100 coins" opens with no face.
bool opensWithFaces(const ListTable& table, const Split& split) {
    const auto namesDice = [](const ListRow& row) { return !diceNamedIn(row.whole).empty(); };
    const auto isRange = [](const ListRow& row) {
        return row.cells.size() > 1 && !numberIn(row.cells[0]) && !row.cells[0].ends_with('+');
    };
    const int first = split.isMost() ? countsFrom(split.body(), 0) : -1;
    return split.isMost() && !split.leavesOneName(1) &&
           (first == 1 || first == 2 || std::ranges::any_of(split.rows, isRange) ||
            std::ranges::any_of(Rows(split.rows).first(split.head), namesDice) ||
            std::ranges::any_of(table.titles, namesDice));
}

} // namespace

void splitOffNumbers(ListTable& table) {
    static const std::string kNumber = R"(\d{1,9}(?:[.,/]\d{1,9})?)";
    static const std::string kName = R"(^(.*?[^\s,;])(?::| [\p{Pd}=])? [(\[]?)";
    static const Pattern kFaces("^(" + std::string(kFacesForm) +
                                R"()[.:)]? (?:[\p{Pd}=] )?([^,;].*))");
    static const Pattern kTimes(R"((?=.*[\p{L}--x]))" + kName +
                                R"(([x×] ?\d{1,9}|\d{1,9} ?[x×])[)\]]?$)");
    static const Pattern kMarked(kName + '(' + kNumber + " ?%|(?<=: )" + kNumber + R"()[)\]]?$)");
    static const Pattern kMarkedFirst("^(" + kNumber +
                                      R"( ?[%x×]):? (?:\p{Pd} )?(?!\d+$)([^,;].*))");
    static const Pattern kLoose(kName + R"(((?!(?:1[89]|20)\d\d\b))" + kNumber + R"()[)\]]?$)");
    static const Pattern kAmount(R"([^,]*+|(?:R\$|[^\p{L},])*\d(?:,\d+)+[^,]*+)");

    const auto isCut = [](const ListRow& row) { return row.cells.size() > 1; };
    const bool hasColumns = 2 * std::ranges::count_if(table.rows, isCut) >= std::ssize(table.rows);
    const auto take = [&](Split& split, char separator) {
        table.rows = std::move(split.rows);
        table.separator = separator;
    };
    if (table.hasHeader || (hasColumns && (table.separator == '\t' || table.separator == '|'))) {
        return;
    }
    if (Split faces(table, kFaces); opensWithFaces(table, faces)) {
        take(faces, ':');
    } else if (Split times(table, kTimes); times.matches > 0 && (!hasColumns || times.isMost())) {
        for (ListRow& row : times.rows) {
            row.cells.resize(row.whole.ends_with(':') ? 1 : 2, "x1"); // "Dragon" is there once.
        }
        if (times.rows.size() > 3 * times.matches) {
            table.notes.push_back({msg::kNumbersAsWeights, {times.body().front().whole}});
        }
        take(times, ':');
    } else if (Split marked(table, kMarked); marked.isMost()) {
        take(marked, marked.leavesOneName(0) ? ' ' : ':');
    } else if (Split first(table, kMarkedFirst);
               first.matches > 0 && (!hasColumns || first.isMost())) {
        static const Pattern kDiscount(R"((?i)(?:off|rabatt|de desconto)\b.*)");
        const bool arePrizes = first.leavesOneName(1) || kDiscount(first.body().front().cell(1));
        take(first, first.isAll() && !arePrizes ? ':' : ' ');
    } else if (Split loose(table, kLoose);
               !hasColumns && loose.isAll() && countsFrom(loose.body(), 1) < 0) {
        take(loose, ' '); // "Player 1" and "Alien 1979" are names beyond doubt.
    } else if (std::ranges::any_of(table.rows, isCut) &&
               (!hasColumns ||
                (table.separator == ',' &&
                 std::ranges::all_of(table.rows, std::cref(kAmount), &ListRow::whole)))) {
        table.separator = ' '; // As in "1,000 coins".
    }
}

} // namespace alea::roulette
