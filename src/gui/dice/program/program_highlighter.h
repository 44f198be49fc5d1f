#pragma once

#include "engine/internal/program/tokens.h"

#include <QSyntaxHighlighter>

namespace alea::gui {

/// One character for each of the text's positions, so that tokens count as a QTextCursor does.
[[nodiscard]] std::u32string unitsOf(const QString& text);

class ProgramHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    /// A block's state is the character that opened a comment or a text that goes on, or 0.
    void highlightBlock(const QString& text) override;
};

} // namespace alea::gui
