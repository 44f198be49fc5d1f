#include "gui/dice/program/program_page.h"

#include "app/dice/dice_text.h"
#include "app/dice/program/program_controller.h"
#include "app/dice/program/program_text.h"
#include "engine/internal/program/vocabulary.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/controls/segmented_control.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/program/program_chart.h"
#include "ui_program_page.h"

#include <QToolButton>

namespace alea::gui {

ProgramPage::ProgramPage(app::ProgramController& program, QWidget* parent)
    : PagePanel(parent), program_(program), ui_(this), views_(new SegmentedControl),
      asTable_(new QToolButton), footnote_(new QLabel) {
    using app::ProgramController;
    furnishChart();
    // Only the ratios count.
    ui_->columns->setSizes({4000, 6000});
    ui_->rows->setSizes({6600, 3400});
    ui_->functions->setMenu(&functions_);
    forwardFocus(this, ui_->editor);

    const auto showText = [this] { ui_->editor->setProgram(program_.program().text); };
    connect(&program, &ProgramController::opened, this, showText);
    connect(&program, &ProgramController::shownChanged, this, &ProgramPage::showAnswer);
    connect(&program, &ProgramController::stateChanged, this, &ProgramPage::showMessages);
    connect(ui_->editor, &ProgramEdit::edited, this,
            [this] { program_.edit(ui_->editor->toPlainText().toStdString()); });
    connect(ui_->outputs, &OutputList::ticked, &program, &ProgramController::setTicked);
    connect(ui_->programWork, &WorkBar::stopRequested, &program, &ProgramController::stop);
    connect(ui_->programWork, &WorkBar::resumeRequested, &program, &ProgramController::resume);
    connect(&functions_, &QMenu::aboutToShow, this, &ProgramPage::fillFunctions);
    ui_->programProblem->setCursor(Qt::PointingHandCursor);
    whenEventComes(ui_->programProblem, {QEvent::MouseButtonPress}, [this](const QEvent&) {
        if (const auto& error = program_.error(); error && error->span()) {
            ui_->editor->goTo(*error->span());
        }
    });
    const auto showAll = [this] {
        views_->setLabels(app::ProgramText::views());
        views_->setAccessibleName(tr("What the chart shows"));
        asTable_->setText(tr("Table"));
        showAnswer();
        showMessages();
    };
    whenLanguageChanges(this, showAll);
    whenLooksChange(this, showAll);
    showText();
    showAll();
}

QList<Figure> ProgramPage::refresh(Room room) {
    if (room != Room::Slide) {
        if (std::exchange(room_, room) != room) {
            ui_->programChart->setChart(programChart(plot_, room_));
        }
        return {};
    }
    return {{.headline = {.title = app::ProgramText::title(*plot_)},
             .chart = programChart(plot_, room),
             .footnote = app::ProgramText::footnote(*plot_)}};
}

bool ProgramPage::isStale() const {
    return program_.isStale();
}

app::Exporter::Maker ProgramPage::table(app::TableFormat format) const {
    if (plot_->outputs.isEmpty()) {
        return {};
    }
    // What is exported is what is shown.
    if (plot_->view == app::ProgramView::Means) {
        return statistics(format);
    }
    return [plot = plot_, format](const dice::Control& control) {
        return app::ProgramText::chancesSheet(*plot, format, control);
    };
}

app::Exporter::Maker ProgramPage::statistics(app::TableFormat format) const {
    return [plot = plot_, format](const dice::Control&) {
        return app::ProgramText::statisticsSheet(*plot, format);
    };
}

void ProgramPage::act() {
    program_.resume();
}

bool ProgramPage::setStaged(bool staged) {
    ui_->editorCard->setVisible(!staged);
    forwardFocus(this, staged ? static_cast<QWidget*>(ui_->outputCard) : ui_->editor);
    return true;
}

void ProgramPage::furnishChart() {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(views_);
    row->addStretch();
    views_->setObjectName("programViews");
    asTable_->setObjectName("asTable");
    asTable_->setCheckable(true);
    footnote_->setObjectName("programFootnote");
    footnote_->setWordWrap(true);
    setRole(footnote_, Role::Muted);
    ui_->programChart->layout()->setContentsMargins(kGap, kGap, kGap, kGap / 2);
    ui_->programChart->setHeader(header);
    ui_->programChart->addTool(asTable_);
    ui_->programChart->addFooter(footnote_);
    connect(asTable_, &QToolButton::toggled, ui_->programChart, &ChartView::showTable);
    connect(views_, &SegmentedControl::chosen, this,
            [this](int view) { program_.setView(static_cast<app::ProgramView>(view)); });
}

void ProgramPage::fillFunctions() {
    functions_.clear();
    for (const auto& [call, help] : program::callablesIn({})) {
        const QString text = QString::fromStdString(call);
        functions_.addAction(QString("%1\t[%2]").arg(app::toText(*help), text), this,
                             [this, text] { ui_->editor->insertCall(text); });
    }
}

void ProgramPage::showAnswer() {
    const std::vector<std::size_t> ticked = program_.ticked();
    plot_ = app::plotOf(program_.report(), ticked, program_.view());
    views_->setCurrent(static_cast<int>(program_.view()));
    ui_->programChart->setChart(programChart(plot_, room_));
    setTextOrHide(footnote_, app::ProgramText::footnote(*plot_));
    ui_->outputs->showOutputs(plot_, ticked);
    ui_->outcomes->showOutcomes(plot_);
    // With one output there is nothing to tick, and its outcomes get the room.
    const app::ProgramOutput* lone = plot_->loneOutput();
    setTextOrHide(ui_->outcomeSummary,
                  lone != nullptr ? app::ProgramText::summary(*lone) : QString());
    ui_->outputs->setVisible(lone == nullptr);
    ui_->outcomes->setVisible(lone != nullptr);
    forwardFocus(ui_->outputCard,
                 lone != nullptr ? static_cast<QWidget*>(ui_->outcomes) : ui_->outputs);
    emit changed();
}

void ProgramPage::showMessages() {
    constexpr int kNoteLines = 3;
    const auto& error = program_.error();
    const bool isCurrent = program_.report() && !program_.isStale();
    const std::vector<Message> notes =
        isCurrent ? program_.report()->notes : std::vector<Message>();
    // While the text is ahead of the answer, the marks keep to the characters that they are on.
    if (!program_.isWorking() || program_.isSlow()) {
        ui_->editor->setMessages(error, notes);
    }
    if (error) {
        ui_->programProblem->report([error] {
            return app::DiceText::shortened(app::toText(*error), app::DiceText::kLongestMessage);
        });
    } else {
        ui_->programProblem->withdraw();
    }
    QStringList lines;
    std::ranges::transform(notes, std::back_inserter(lines), app::toText);
    ui_->programNotes->setBrief(lines.join('\n'), kNoteLines);
    ui_->programWork->setState(program_.progress(), program_.isStopped());
    ui_->programStatus->setText(isCurrent ? app::ProgramText::status(*program_.report())
                                          : QString());
    setDimmed(ui_->programChart, program_.isStale());
    setDimmed(ui_->outputCard, program_.isStale());
    emit changed();
}

} // namespace alea::gui
