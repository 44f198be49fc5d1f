#pragma once

#include <QWidget>

class QButtonGroup;

namespace alea::gui {

/// A row of buttons of which one is chosen: (exactly | at least | at most).
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedControl(QWidget* parent = nullptr);

    /// Makes the buttons, or renames them after a change of language.
    void setLabels(const QStringList& labels);

    void setSegmentVisible(int index, bool visible);

    [[nodiscard]] int current() const;
    /// -1 for none. Does not emit chosen().
    void setCurrent(int index);

signals:
    /// The user picked a segment.
    void chosen(int index);

private:
    QButtonGroup* buttons_;
};

} // namespace alea::gui
