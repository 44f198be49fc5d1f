#pragma once

#include "engine/text/message.h"

#include <QLineEdit>

namespace alea::gui {

/// A field for a formula, which underlines the part that a refusal points at.
class FormulaEdit : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    /// Keeps the cursor and the undo history if the text is the same.
    void setFormula(const std::string& text);
    void setError(const std::optional<Message>& error);

    /// Where the error is underlined; empty without one.
    [[nodiscard]] QRect underline() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Span> span_;
};

/// Puts `text` into a field that does not have it yet. Of a long one, the start is in sight.
void showText(QLineEdit* field, const QString& text);

} // namespace alea::gui
