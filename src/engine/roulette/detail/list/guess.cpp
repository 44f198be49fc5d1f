#include "engine/roulette/detail/list/list.h"

#include <ranges>

namespace alea::roulette {
namespace {

/// Years are text, since they stay in a name. Other is e-mail addresses, links, dates and times.
enum Kind { Text, Other, Marked, Number, Faces, Empty, Kinds };
enum class Heading { Unknown, Name, Weight, Faces, PartOfName, Known };

/// Which of the pattern's groups matched, from 1, or else 0.
int groupIn(const Pattern& pattern, const std::string& cell) {
    const auto groups = pattern.find(cell).value_or(std::vector<std::string>(1));
    const auto found =
        std::find_if_not(groups.begin() + 1, groups.end(), std::mem_fn(&std::string::empty));
    return found == groups.end() ? 0 : static_cast<int>(found - groups.begin());
}

Kind kindOf(const std::string& cell) {
    static const Pattern kKinds(
        R"(^(?!(?:1[89]|20)\d\d$)(?:([^\s@]++@\S+\.\w+|https?://\S+|\d\d?:\d\d.{0,9}|)"
        R"(\d+[-./]\d\d?[-./](?:\d\d|\d{4})(?:[ T,].*)?)|([x×] ?\d+|[-+]?[\d.,/]++ ?[%x×])|)"
        R"(([-+−]?[.,]?\d[\d.,/ ]*+(?:[eE][-+]\d\d?)?)|((?:)" +
        std::string(kFacesForm) + ")[.:)]?))$");
    return cell.empty() ? Empty : static_cast<Kind>(groupIn(kKinds, cell.substr(0, kLongestLine)));
}

Heading headingOf(const std::string& cell) {
    static const Pattern kWords(
        R"((?i)^(?:((?:full |your )?names?|namen|nomes?(?: completo)?|entry|entries|label|item|option|)"
        R"(eintrag|einträge|bezeichnung|entradas?|opção|participante?s?|teilnehmer|)"
        R"(students?|pupils?|players?|user(?: ?name)?s?|schüler(?:in|innen)?|spieler|alun[oa]s?|jogador(?:es)?)|)"
        R"((%|(?:% )?(?:weights?|chance[ns]?|probability|odds|count|tickets|gewicht(?:e|ung)?|anzahl|)"
        R"(wahrscheinlichkeit|pesos?|probabilidade|quantidade|contagem)(?: in %| ?%| ?\(.*\))?)|)"
        R"(((?:dic?e )?roll|dic?e|wurf|würfel|rolagem|dados?)|((?:first|last|sur|vor|nach)[ _]?name|)"
        R"(sobrenome)|(e-?mail.{0,9}|id|age|alter|idade|#|no|nr|date|datum|data|year|jahr|ano))[.:]?$)");
    return diceNamedIn(cell).empty() ? static_cast<Heading>(groupIn(kWords, cell)) : Heading::Faces;
}

/// The header and the titles above it: rows of words that end in known ones, or before numbers.
std::size_t countHeadRows(const ListTable& table) {
    constexpr std::size_t kMostHeadRows = 6;
    const auto isWord = [](const std::string& cell) {
        return cell.empty() || (kindOf(cell) == Text && !numberIn(cell));
    };
    const auto isWords = [&](const ListRow& row) { return std::ranges::all_of(row.cells, isWord); };
    const Rows rows = table.rows;
    std::size_t words = 0;
    for (; words + 1 < std::min(rows.size(), kMostHeadRows) && isWords(rows[words]); ++words) {
        // "Wolves, 1d6" names dice too, but has no faces below it.
        const auto isKnown = [&](Heading heading) {
            return heading == Heading::Faces ? !isWords(rows[words + 1])
                                             : heading != Heading::Unknown;
        };
        // "Data, Android" amid rows like it is no header.
        const bool standsOut =
            words == 0 || rows[words - 1].cells.size() == 1 || !isWords(rows[words + 1]);
        if (rows[words].cells.size() > 1 && standsOut &&
            std::ranges::any_of(rows[words].cells, isKnown, headingOf)) {
            return words + 1;
        }
    }
    const auto numbered = std::ranges::count_if(
        rows, [&](const ListRow& row) { return row.cells.size() > 1 && !isWords(row); });
    if (words < 3 && numbered > 1 && 2 * numbered > std::ssize(rows.subspan(words)) && words > 0) {
        return table.hasHeader ? 1 : words;
    }
    const std::string& top = rows[0].whole;
    const bool namesNames =
        headingOf(top) == Heading::Name || headingOf(top) == Heading::PartOfName;
    const bool isHeader =
        table.hasHeader ? kindOf(rows[0].cells[0]) < Marked : top.ends_with(':') || namesNames;
    return isHeader && rows.size() > 1 ? 1 : 0;
}

struct Column {
    std::size_t index = 0;
    Heading heading = Heading::Unknown;
    std::array<std::size_t, Kinds> count{};

    [[nodiscard]] std::size_t numbers() const { return count[Number] + count[Marked]; }
    [[nodiscard]] bool isText() const {
        return count[Text] > 0 && count[Text] >= numbers() + count[Faces] + count[Other];
    }
};

struct Guesser {
    const ListTable& table;
    ListGuess guess{.reading = {.headRows = countHeadRows(table)}};
    ListReading& reading = guess.reading;
    Rows head = Rows(table.rows).first(reading.headRows);
    Rows rows = Rows(table.rows).subspan(reading.headRows);
    bool hasHeader = !head.empty() && head.back().cells.size() > 1;
    std::vector<Column> columns = std::vector<Column>(table.columns());

    void surveyColumns() {
        for (std::size_t index = 0; Column & column : columns) {
            column = {index, headingOf(hasHeader ? head.back().cell(index) : "")};
            std::size_t years = 0;
            for (const ListRow& row : rows) {
                const Kind kind = kindOf(row.cell(index));
                ++(kind == Text && numberIn(row.cell(index)) ? years : column.count[kind]);
            }
            // Beside 100, 2000 is no year.
            column.count[column.count[Number] > 0 && column.count[Text] == 0 ? Number : Text] +=
                years;
            ++index;
        }
    }

    [[nodiscard]] const Column* find(const auto& test) const {
        const auto found = std::ranges::find_if(columns, test);
        return found == columns.end() ? nullptr : &*found;
    }

    void take(Chances chances, const Column& column) {
        reading.chances = chances;
        reading.chanceColumn = column.index;
    }

    /// The nearest that are named above the faces. Prose may mention others, which do not fit.
    [[nodiscard]] std::string diceFor(const Column& column) const {
        std::string dice = hasHeader ? diceNamedIn(head.back().cell(column.index)) : "";
        for (const ListRow& row : head.first(head.size() - (hasHeader ? 1 : 0))) {
            dice = dice.empty() ? diceNamedIn(row.whole) : dice;
        }
        for (const ListRow& title : table.titles | std::views::reverse | std::views::take(3)) {
            const std::string named = diceNamedIn(title.whole);
            dice = dice.empty() && readFaces(rows, column.index, named) ? named : dice;
        }
        return dice;
    }

    void takeFaces(const Column& column) {
        take(Chances::Faces, column);
        reading.dice = diceFor(column);
        if (const auto [low, high] = spanOfFaces(rows, column.index);
            reading.dice.empty() && low > 1) {
            const std::string sum = std::to_string(low) + 'd' + std::to_string(high / low);
            const bool isSum = std::ranges::count(std::array{4, 6, 8, 10}, 1.0 * high / low) > 0;
            reading.dice = low == 11 && high == 66 ? "d66" : isSum ? sum : "";
            guess.doubts.push_back(
                {reading.dice.empty() ? msg::kFacesTakenAsEqual : msg::kDiceAssumed,
                 {low, reading.dice}});
        }
    }

    void guessChances() {
        const Column* weights = find([&](const Column& c) {
            return c.heading == Heading::Weight && c.count[Empty] < rows.size();
        });
        weights = weights != nullptr
                      ? weights
                      : find([&](const Column& c) { return 2 * c.count[Marked] > rows.size(); });
        const int first = countsFrom(rows, 0);
        const Column* faces = find([&](const Column& c) {
            const bool hasRanges = c.count[Faces] > 0;
            const bool leads = c.index == 0 && c.heading == Heading::Unknown;
            const bool isNamed =
                c.heading == Heading::Faces || (c.index == 0 && !diceFor(c).empty());
            // "Players 2-4" is a range too, but those of a table join up.
            const bool looksSo = (leads && (hasRanges || first == 2 || first == 3)) ||
                                 (hasRanges && readFaces(rows, c.index, {}));
            return 2 * (c.count[Faces] + c.count[Number]) > rows.size() &&
                   c.heading != Heading::Name &&
                   (weights == nullptr ? isNamed || looksSo : isNamed && hasRanges);
        });
        // Without a header, numbers that a separator sets off are weights, unless they count the
        // lines.
        const bool countsLines = first == 1 || (first >= 0 && rows.size() > 2);
        const auto numbers = [&](const Column& c) {
            return countsLines && c.index == 0 ? 0 : c.numbers();
        };
        const Column most = std::ranges::max(columns | std::views::reverse, {}, numbers);
        if (faces != nullptr) {
            takeFaces(*faces);
        } else if (weights != nullptr) {
            take(Chances::Weights, *weights);
        } else if (!hasHeader && 2 * numbers(most) >= rows.size()) {
            take(Chances::Weights, most);
            if (std::ranges::count(columns, rows.size(), &Column::numbers) > 1) {
                guess.doubts.push_back({msg::kWhichIsWeight, {static_cast<int>(most.index) + 1}});
            } else if (most.index == 0 && rows.size() > 2 &&
                       std::ranges::is_sorted(
                           rows, {}, [](const ListRow& row) { return numberIn(row.cell(0)); })) {
                guess.doubts.push_back({msg::kNumbersAsWeights, {rows.back().whole}});
            }
        } else if (!hasHeader && countsLines && table.separator != ':') {
            guess.doubts.push_back(
                {msg::kNumbersCountLines, {first, first + std::ssize(rows) - 1}});
        }
    }

    void guessNames() {
        const auto isFree = [&](const Column& c) {
            return reading.chances == Chances::Equal || c.index != reading.chanceColumn;
        };
        const Column* only = find([&](const Column& c) {
            return isFree(c) && c.heading == Heading::Name && c.count[Empty] < rows.size();
        });
        only = only != nullptr ||
                       find([&](const Column& c) { return isFree(c) && c.isText(); }) != nullptr
                   ? only
                   : find(isFree);
        for (const Column& column : columns) {
            if (only != nullptr ? &column == only : isFree(column) && column.isText()) {
                reading.nameColumns.push_back(column.index);
            }
        }
    }
};

} // namespace

ListGuess guessReading(const ListTable& table) {
    Guesser guesser{table};
    if (table.separator == ' ') {
        const auto numbered = std::ranges::find_if(table.rows, [](const ListRow& row) {
            return row.cells.size() > 1 &&
                   std::ranges::any_of(row.cells, [](const std::string& cell) {
                       return numberIn(cell).has_value();
                   });
        });
        if (numbered != table.rows.end()) {
            return {{}, {{msg::kNumbersInNames, {numbered->whole}}}};
        }
    } else if (table.columns() > 1) {
        guesser.surveyColumns();
        guesser.guessChances();
        guesser.guessNames();
    }
    return guesser.guess;
}

} // namespace alea::roulette
