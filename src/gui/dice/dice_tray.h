#pragma once

#include "app/dice/odds/solved_formula.h"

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
    enum class Fate { Kept, Exploded, Success, Failure, Dropped, Rerolled };

    struct Face {
        dice::DieShape shape;
        Outcome value = 0;
        Fate fate = Fate::Kept;
        /// Stands at its corner.
        QString mark = {};
    };

    void addDie(dice::DieShape shape, const dice::RolledDie& die);
    void paintFace(QPainter& painter, const QRectF& box, std::size_t place) const;
    [[nodiscard]] static QString meaning(Fate fate);

    std::vector<Face> faces_;
    /// The dice that there is no face for.
    qsizetype others_ = 0;
    QString sum_;
    QVariantAnimation tumble_;
};

} // namespace alea::gui
