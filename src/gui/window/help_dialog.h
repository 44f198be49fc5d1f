#pragma once

#include <QDialog>

namespace alea::gui {

/// The dice notation and the shortcuts. It is not modal, so it can stay open beside a formula.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

private:
    [[nodiscard]] static QString notation();
    [[nodiscard]] static QString programs();
    [[nodiscard]] static QString shortcuts();
};

} // namespace alea::gui
