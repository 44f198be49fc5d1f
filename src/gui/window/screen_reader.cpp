#include "gui/window/screen_reader.h"

#include "gui/common/charts/chart_view.h"

#include <QAccessibleWidget>

namespace alea::gui {
namespace {

class AccessiblePainting : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] QAccessible::Role role() const override {
        if (widget()->accessibleName().isEmpty()) {
            return QAccessible::Client;
        }
        return childCount() == 0 ? QAccessible::Graphic : QAccessible::Grouping;
    }
};

/// Reads out the first rows of the chart's table.
class AccessibleChart : public QAccessibleWidget {
public:
    explicit AccessibleChart(QWidget* plot) : QAccessibleWidget(plot, QAccessible::Chart) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        constexpr int kMostRows = 20;
        const auto* view = qobject_cast<const ChartView*>(widget()->parentWidget()->parentWidget());
        QStringList lines{QAccessibleWidget::text(kind)};
        if (kind == QAccessible::Description && view != nullptr) {
            const DataTable& table = view->chart().table;
            lines.append(table.headers.join("; "));
            for (int row = 0; row < std::min(table.rows, kMostRows); ++row) {
                QStringList cells;
                for (int column = 0; column < table.headers.size(); ++column) {
                    cells.append(table.cell(row, column));
                }
                lines.append(cells.join("; "));
            }
        }
        return lines.join('\n');
    }
};

/// Qt asks for each class of the object in turn, so it reaches QWidget only for those it does not
/// know.
QAccessibleInterface* accessibleFor(const QString& className, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (className == "alea::gui::ChartPlot") {
        return new AccessibleChart(widget);
    }
    return className == "QWidget" && widget != nullptr && !widget->isWindow()
               ? new AccessiblePainting(widget)
               : nullptr;
}

} // namespace

void describeToScreenReaders() {
    QAccessible::installFactory(accessibleFor);
}

} // namespace alea::gui
