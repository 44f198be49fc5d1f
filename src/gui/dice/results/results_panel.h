#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/dice/results/figure.h"

#include <QWidget>

namespace alea::gui {

class ResultCard;

/// Up to three figures, the first above the others, and an example's lesson above them all.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(QWidget* parent = nullptr);

    void setFigures(const QList<Figure>& figures);
    void setLesson(const QString& lesson);
    void setStale(bool stale);
    void showButtons(bool shown);
    /// Turns tables that were chosen back into charts.
    void showCharts();

signals:
    void lessonClosed();

private:
    [[nodiscard]] QList<ResultCard*> cards() const;

    Form<class Ui_ResultsPanel> ui_;
};

} // namespace alea::gui
