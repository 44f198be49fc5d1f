#pragma once

#include "app/sheet/check/check_roll.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

class DieView;

/// The verdict in large type on a tinted ground, with each die explained.
class VerdictCard : public QWidget {
    Q_OBJECT

public:
    explicit VerdictCard(QWidget* parent = nullptr);

    void showRoll(const app::CheckRoll& rolled);
    /// While no dice are on the table.
    void showHint(const QString& hint);
    void markDice(const std::vector<std::size_t>& chosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// An invalid colour leaves the card plain.
    void setTone(const QColor& tone);

    Form<class Ui_VerdictCard> ui_;
    std::array<DieView*, 3> dice_;
    QColor tone_;
};

} // namespace alea::gui
