#pragma once

#include "app/roulette/bid_model.h"

#include <QElapsedTimer>
#include <QTableView>

namespace alea::gui {

/// A button for each number. Arrows or digits move among them, and Space or Enter picks one.
class BidGrid : public QTableView {
    Q_OBJECT

public:
    explicit BidGrid(QWidget* parent = nullptr);

    void setGame(const app::GameController& controller);
    [[nodiscard]] const app::BidModel& bids() const { return bids_; }

    void keyboardSearch(const QString& typed) override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void picked(int number);
    /// The mouse or the keyboard is on a number, or has left them all.
    void pointedAt(std::optional<int> number);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(const QModelIndex& index);
    void paintNumber(QPainter& painter, int number) const;

    app::BidModel bids_;
    std::optional<int> pointed_;
    QString digits_;
    QElapsedTimer sinceDigit_;
};

} // namespace alea::gui
