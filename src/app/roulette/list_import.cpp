#include "app/roulette/list_import.h"

#include "app/common/text.h"
#include "engine/internal/decoding.h"
#include "engine/io/file.h"

#include <QFileInfo>

namespace alea::app {

ListImport::ListImport(QString title, const QString& text) : title_(std::move(title)) {
    setText(text);
}

ListImport ListImport::ofPaste(const QString& text) {
    return {tr("Pasted list"), text};
}

Result<ListImport> ListImport::ofFile(const QString& path) {
    const auto bytes = io::readFile(toPath(path), roulette::kMaxListMegabytes);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    const auto text = internal::decodeText(*bytes);
    if (!text) {
        return std::unexpected(io::inFile(toPath(path), text.error()));
    }
    ListImport list(QFileInfo(path).completeBaseName(), QString::fromStdString(*text));
    if (!list.table_) {
        return std::unexpected(io::inFile(toPath(path), list.table_.error()));
    }
    return list;
}

bool ListImport::isPlain() const {
    return list_ && list_->notes.empty() && reading().nameColumns.empty() &&
           table_->rows.front().line != table_->rows.back().line;
}

QString ListImport::columnName(std::size_t column) const {
    constexpr qsizetype kLongest = 24;
    const auto row =
        std::find_if(table_->rows.begin() + static_cast<std::ptrdiff_t>(
                                                std::max<std::size_t>(reading().headRows, 1) - 1),
                     table_->rows.end(), [&](const roulette::ListRow& one) {
                         return one.cells.size() > 1 && !one.cell(column).empty();
                     });
    const QString cell = QString::fromStdString(
        (row == table_->rows.end() ? table_->rows.front() : *row).cell(column));
    return tr("column %1 (%2)")
        .arg(column + 1)
        .arg(cell.size() > kLongest ? cell.left(kLongest) + "…" : cell);
}

void ListImport::setText(const QString& text) {
    text_ = text;
    table_ = roulette::cutList(text.toStdString());
    guess_ = table_ ? roulette::guessReading(*table_) : roulette::ListGuess();
    list_ = table_ ? roulette::readAs(*table_, guess_) : std::unexpected(table_.error());
}

void ListImport::setReading(roulette::ListReading reading) {
    // The doubts were those of the guess.
    guess_ = {std::move(reading)};
    list_ = roulette::readAs(*table_, guess_);
}

} // namespace alea::app
