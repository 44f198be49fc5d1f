#pragma once

#include "app/dice/odds/report.h"

#include <QWidget>

namespace alea::gui {

/// The ways to roll the target, drawn as dice: side by side for two formulas.
class WaysView : public QWidget {
    Q_OBJECT

public:
    explicit WaysView(QWidget* parent = nullptr);

    void setReport(const app::Report* report);
    [[nodiscard]] bool isEmpty() const { return columns_.empty(); }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Column {
        QString caption;
        dice::Ways ways;
        int formula = 0;
    };

    void paintGrid(QPainter& painter, const QRectF& room, const Column& column) const;
    void paintRows(QPainter& painter, const QRectF& room, const dice::Ways& ways) const;
    [[nodiscard]] static QString ordersText(const dice::Ways& ways, const dice::Ways::Row& row);
    [[nodiscard]] static QString restText(const dice::Ways& ways, std::size_t rowsShown);
    [[nodiscard]] static QString inWords(const dice::Ways& ways);

    std::vector<Column> columns_;
};

} // namespace alea::gui
