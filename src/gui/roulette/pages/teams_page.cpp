#include "gui/roulette/pages/teams_page.h"

#include "app/roulette/wheel_tables.h"
#include "ui_teams_page.h"

#include <QClipboard>

namespace alea::gui {

TeamsPage::TeamsPage(app::NamedWheels& wheels) : wheels_(wheels), ui_(this) {
    ui_->teamCount->setLimits(roulette::kTeamCounts);
    ui_->teamCount->display(
        std::max<qsizetype>(std::ssize(wheels.current().teams), roulette::kTeamCounts.min));
    ui_->problem->watch(ui_->teamCount);
    const auto deal = [this] { ui_->problem->check(wheels_.dealTeams(ui_->teamCount->value())); };
    connect(ui_->deal, &QPushButton::clicked, this, deal);
    connect(ui_->teamCount, &NumberBox::entered, this, deal);
    connect(ui_->copyTeams, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(app::WheelTables::teamsText(wheels_.current().teams));
    });
    connect(&wheels, &app::Spinner::changed, this, &TeamsPage::refresh);
    followLanguage(this, &TeamsPage::refresh);
}

void TeamsPage::refresh() {
    const auto& teams = wheels_.current().teams;
    QString html;
    for (std::size_t index = 0; index < teams.size(); ++index) {
        html += QString("<p><b>%1</b><br>%2</p>")
                    .arg(app::WheelTables::teamName(index).toHtmlEscaped(),
                         app::WheelTables::members(teams[index]).toHtmlEscaped());
    }
    if (std::exchange(html_, html) != html) {
        ui_->teams->setHtml(html);
    }
    ui_->copyTeams->setEnabled(!teams.empty());
    ui_->problem->withdraw();
}

} // namespace alea::gui
