#pragma once

#include "app/common/text.h"

#include <QTableView>

#include <map>

namespace alea::gui {

/// A table whose columns follow its width and the size of text, and never measure their cells.
class SheetTable : public QTableView {
    Q_OBJECT

public:
    /// As wide as a sample text, or as a share of the table, whichever is more.
    struct Width {
        QString sample;
        double share = 0;
    };

    explicit SheetTable(QWidget* parent = nullptr);

    /// The column that is not listed takes the rest.
    void setWidths(std::map<int, Width> widths);
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);

    /// Only a few rows, so that the table gives way before its tab has to scroll.
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// A cell's editor refused what was typed.
    void refused(const alea::app::LiveText& why);
    /// Enter closed a cell's editor.
    void cellEntered();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitColumns();

    std::map<int, Width> widths_;
    QString emptyText_;
};

} // namespace alea::gui
