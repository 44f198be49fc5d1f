#pragma once

#include <QWidget>

namespace alea::gui {

/// A few names with their figures, without a frame. Short of room, it leaves out its last rows.
class SmallTable : public QWidget {
    Q_OBJECT

public:
    explicit SmallTable(QWidget* parent = nullptr);

    void setRows(QList<QStringList> rows, bool hasHeaders);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;

    QList<QStringList> rows_;
    bool hasHeaders_ = false;
};

} // namespace alea::gui
