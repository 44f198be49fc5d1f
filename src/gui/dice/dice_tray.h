#pragma once

#include "app/dice/odds/solved_formula.h"
#include "engine/internal/dice/fallen_faces.h"

#include <QVariantAnimation>
#include <QWidget>

namespace alea::gui {

/// The dice of a roll, above their worked sum.
class DiceTray : public QWidget {
    Q_OBJECT

public:
    explicit DiceTray(QWidget* parent = nullptr);

    /// `remark` is for the tooltip.
    void setRoll(const app::SolvedFormula& odds, const dice::Roll& roll,
                 const QString& remark = {});
    void clear();
    /// Lets the dice roll for a moment.
    void tumble();

    [[nodiscard]] bool isTumbling() const { return tumble_.state() == QAbstractAnimation::Running; }
    [[nodiscard]] const QString& sum() const { return sum_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFace(QPainter& painter, const QRectF& box, std::size_t place) const;
    void paintSum(QPainter& painter) const;
    [[nodiscard]] static QString inWords(const dice::FallenFace& face);

    std::vector<dice::FallenFace> faces_;
    QString sum_;
    QVariantAnimation tumble_;
};

} // namespace alea::gui
