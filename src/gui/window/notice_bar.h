#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace alea::app {
class Notices;
}

namespace alea::gui {

/// The strip above the tabs that shows the newest open notice.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void watch(app::Notices& notices);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const app::Notices& notices);

    QLabel* text_;
    QPushButton* action_;
    QPushButton* close_;
};

} // namespace alea::gui
