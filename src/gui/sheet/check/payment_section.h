#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

/// Offers what a spell or liturgy costs after its roll, until it is paid.
class PaymentSection : public CheckSection {
    Q_OBJECT

public:
    explicit PaymentSection(QWidget* parent = nullptr);

signals:
    /// A cost that is still being typed must count.
    void aboutToPay();
    void paid();
    /// The player wants to pay a cost that is not known.
    void costNeeded();

private:
    void connectControls() override;
    void refresh() override;
    void pay();

    Form<class Ui_PaymentSection> ui_;
    std::optional<hero::Price> offered_;
};

} // namespace alea::gui
