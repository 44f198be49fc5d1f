#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

class DieView;
class FollowUpSection;

/// The verdict in large type on a tinted ground, with each die explained and what may follow. It is
/// always as tall as the longest verdict, so that nothing moves when the dice fall.
class VerdictSection : public CheckSection {
    Q_OBJECT

public:
    explicit VerdictSection(QWidget* parent = nullptr);

    [[nodiscard]] FollowUpSection& followUp() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void connectControls() override;
    void refresh() override;
    void showDice(const app::CheckRoll& rolled);
    void reserveRoom();

    Form<class Ui_VerdictSection> ui_;
    std::array<DieView*, 3> dice_;
    /// Invalid while no dice are on the table.
    QColor tone_;
};

} // namespace alea::gui
