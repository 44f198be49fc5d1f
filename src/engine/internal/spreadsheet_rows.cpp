#include "engine/internal/spreadsheet_rows.h"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <new>

namespace alea::internal {
namespace {

struct RowInProgress {
    SpreadsheetRow row;
    bool isComplete = false;

    static void addCell(void* cell, std::size_t size, void* self) {
        static_cast<RowInProgress*>(self)->row.cells.emplace_back(
            std::string_view(static_cast<const char*>(cell), size));
    }
    static void endRow(int /*lineEnd*/, void* self) {
        static_cast<RowInProgress*>(self)->isComplete = true;
    }
};

/// With its line end, if it has one.
std::string_view firstLine(std::string_view text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    return text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

} // namespace

void forEachRow(std::string_view text, char separator,
                const std::function<bool(const SpreadsheetRow&)>& take) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> buffer(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    // libcsv grows a cell by this much at a time.
    csv_set_blk_size(&parser, text.size() + 1);

    // Line by line, since libcsv does not count them.
    RowInProgress next;
    for (std::int64_t number = 1; !text.empty(); ++number) {
        const std::string_view line = firstLine(text);
        text.remove_prefix(line.size());
        if (csv_parse(&parser, line.data(), line.size(), RowInProgress::addCell,
                      RowInProgress::endRow, &next) != line.size()) {
            throw std::bad_alloc();
        }
        if (text.empty()) {
            csv_fini(&parser, RowInProgress::addCell, RowInProgress::endRow, &next);
        }
        if (next.isComplete) {
            if (!next.row.cells.empty() && !take(next.row)) {
                return;
            }
            next = {.row = {.line = number + 1, .cells = {}}};
        }
    }
}

} // namespace alea::internal
