#pragma once

#include <QWidget>

class QGridLayout;

namespace alea::gui {

/// A few rows of text without a frame. The first heads the columns, of which all but one hold
/// figures.
class LabelTable : public QWidget {
    Q_OBJECT

public:
    explicit LabelTable(QWidget* parent = nullptr);

    /// Always as many rows and columns.
    void setRows(const QList<QStringList>& rows);

private:
    QGridLayout* grid_;
};

} // namespace alea::gui
