#pragma once

#include "engine/text/message.h"

#include <QPlainTextEdit>

namespace alea::gui {

/// A field that grows with its formula, and underlines the part that a refusal points at.
class FormulaEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit FormulaEdit(QWidget* parent = nullptr);

    /// Keeps the cursor and the undo history if the text is the same.
    void setFormula(const std::string& text);
    void setError(const std::optional<Message>& error);
    /// Beyond these it scrolls.
    void setMostLines(int lines);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// By the user.
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] int lineCount() const;

    /// As it was set or typed. The document gives some spaces back changed.
    std::string text_;
    int mostLines_ = 1;
    bool isBeingSet_ = false;
};

} // namespace alea::gui
