#pragma once

#include <QScrollArea>

namespace alea::gui {

/// As tall as its widget, or else it scrolls. The bar has a gutter of its own: were the widget to
/// narrow for it, text that wraps anew could make Qt add and remove the bar without end.
class InputsScroller : public QScrollArea {
    Q_OBJECT

public:
    explicit InputsScroller(QWidget* parent = nullptr);

    [[nodiscard]] int gutter() const;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitWidget();
};

} // namespace alea::gui
