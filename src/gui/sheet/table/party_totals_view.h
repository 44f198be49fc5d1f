#pragma once

#include "app/sheet/table/party_controller.h"
#include "gui/common/charts/chart.h"
#include "gui/common/look/roles.h"

#include <QCoreApplication>

namespace alea::gui {

/// The party's total in words and as a chart: QS or TaP* in a group check, otherwise who passed.
class PartyTotalsView {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::PartyTotalsView)

public:
    [[nodiscard]] static QString goalLabel(const app::PartyResult& result);
    [[nodiscard]] static QString tallyText(const app::PartyResult& result);
    [[nodiscard]] static Role tallyRole(const app::PartyResult& result);
    [[nodiscard]] static Chart chart(const app::PartyResult& result);

private:
    [[nodiscard]] static QString unit(const app::PartyResult& result);
};

} // namespace alea::gui
