#pragma once

#include "engine/internal/roulette/list_reading.h"

#include <QCoreApplication>

namespace alea::app {

/// A pasted or opened list on its way to a wheel, with a reading that the user may correct.
class ListImport {
    Q_DECLARE_TR_FUNCTIONS(ListImport)

public:
    [[nodiscard]] static ListImport ofPaste(const QString& text);
    [[nodiscard]] static Result<ListImport> ofFile(const QString& path);

    /// For the wheel that is made of it.
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] const Result<roulette::ListTable>& table() const { return table_; }
    [[nodiscard]] const roulette::ListReading& reading() const { return guess_.reading; }
    [[nodiscard]] const Result<roulette::EntryList>& list() const { return list_; }
    /// One name a line and no doubt, which needs no preview.
    [[nodiscard]] bool isPlain() const;
    /// A column as a choice: its header, or else its first cell.
    [[nodiscard]] QString columnName(std::size_t column) const;

    /// Guesses anew.
    void setText(const QString& text);
    void setReading(roulette::ListReading reading);

private:
    ListImport(QString title, const QString& text);

    QString title_;
    QString text_;
    Result<roulette::ListTable> table_;
    roulette::ListGuess guess_;
    Result<roulette::EntryList> list_;
};

} // namespace alea::app
