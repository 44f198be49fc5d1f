#include "gui/dice/program/program_highlighter.h"

#include "gui/common/look/theme.h"

namespace alea::gui {

std::u32string unitsOf(const QString& text) {
    const std::u16string units = text.toStdU16String();
    return {units.begin(), units.end()};
}

void ProgramHighlighter::highlightBlock(const QString& text) {
    using enum program::Token::Kind;
    const int carried = previousBlockState() > 0 ? 1 : 0;
    const std::u32string units = std::u32string(static_cast<std::size_t>(carried),
                                                static_cast<char32_t>(previousBlockState())) +
                                 unitsOf(text);
    setCurrentBlockState(0);
    // The words of a function's name are no keywords.
    int openCalls = 0;
    bool isInHeader = false;
    for (const program::Token& token : program::tokensOf(units)) {
        openCalls += token.text == U"[" ? 1 : token.text == U"]" ? -1 : 0;
        isInHeader = isInHeader && token.text != U"{";
        QTextCharFormat format;
        if (token.kind == Comment || token.kind == Text) {
            format.setForeground(token.kind == Text ? colours().good : colours().mutedText);
            setCurrentBlockState(token.isOpen() ? static_cast<int>(token.text[0]) : 0);
        } else if (token.kind == Word && openCalls <= 0 && !isInHeader &&
                   program::isKeyword(token.text)) {
            format.setForeground(colours().accent);
            format.setFontWeight(QFont::Bold);
            isInHeader = token.text == U"function";
        } else if (token.kind == Word && token.text != U"d") {
            format.setForeground(mix(colours().accent, colours().text, 0.25));
        } else {
            continue;
        }
        const int start = std::max(static_cast<int>(token.start) - carried, 0);
        setFormat(start, static_cast<int>(token.end()) - carried - start, format);
    }
}

} // namespace alea::gui
