#pragma once

#include <QLabel>

namespace alea::gui {

/// A label that cuts its text to a few lines, with a link to the rest.
class BriefText : public QLabel {
    Q_OBJECT

public:
    explicit BriefText(QWidget* parent = nullptr);

    /// It keeps the room of `reserved` lines, and is hidden if that is none and the text empty.
    void setBrief(const QString& text, int lines, int reserved = 0);
    [[nodiscard]] const QString& fullText() const { return text_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QString text_;
    int lines_ = 0;
    int reserved_ = 0;
    bool isOpen_ = false;
};

} // namespace alea::gui
