#pragma once

#include "app/roulette/named_wheels.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// The entries as a text that the wheel follows.
class TextPage : public QWidget {
    Q_OBJECT

public:
    explicit TextPage(app::NamedWheels& wheels);

    /// Takes the focus, so that typing replaces the text.
    void startOver();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void follow();
    void showRemarks();

    app::NamedWheels& wheels_;
    Form<class Ui_TextPage> ui_;
    std::vector<Message> notes_;
    /// What the text stands for. It is rewritten only when that changes in another way.
    std::tuple<int, std::vector<std::pair<std::string, int>>, std::optional<std::string>> source_;
    bool isReading_ = false;
};

} // namespace alea::gui
