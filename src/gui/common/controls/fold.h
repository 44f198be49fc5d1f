#pragma once

#include <QAbstractButton>

namespace alea::gui {

/// The heading of a section that folds away. It is checked while the section is open.
class Fold : public QAbstractButton {
    Q_OBJECT

public:
    explicit Fold(QWidget* parent = nullptr);

    /// Shows and hides `content` from now on.
    void setContent(QWidget* content);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace alea::gui
