#include "gui/import/arrival_view.h"

#include "app/check/check_text.h"
#include "engine/hero/reimport.h"
#include "gui/common/number_box.h"
#include "gui/common/roles.h"
#include "ui_arrival_view.h"

#include <QPushButton>
#include <QWheelEvent>

#include <algorithm>
#include <ranges>

namespace alea::gui {
namespace {

/// As the player completes a talent, the next one moves up.
constexpr std::size_t kMostTalentRows = 4;

/// Scrolling through the summary must not answer a question.
class AnswerField : public NumberBox {
public:
    explicit AnswerField(QWidget* parent) : NumberBox(parent) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString questionName(hero::Question question) {
    const std::array names{ArrivalView::tr("Encumbrance"), ArrivalView::tr("Life points"),
                           ArrivalView::tr("Astral points"), ArrivalView::tr("Karma points")};
    return names.at(static_cast<std::size_t>(question));
}

} // namespace

ArrivalView::ArrivalView(app::ImportController& controller, app::Arrival arrival, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ArrivalView>()), controller_(controller),
      arrival_(std::move(arrival)) {
    ui_->setupUi(this);
    for (const hero::Question question : arrival_.questions) {
        addQuestion(question);
    }
    const std::size_t rows = std::min(kMostTalentRows, hero::openTalents(*arrival_.after).size());
    while (talents_.size() < rows) {
        addTalentRow();
    }
}

ArrivalView::~ArrivalView() = default;

void ArrivalView::refresh() {
    const app::HeroState hero = controller_.library().find(arrival_.id);
    setVisible(hero != nullptr);
    if (!hero) {
        return;
    }
    ui_->arrivalName->setText(title());
    setTextOrHide(ui_->arrivalChanges, changeLines().join('\n'));
    setTextOrHide(ui_->arrivalWarnings, toLines(arrival_.warnings).join('\n'));
    refreshQuestions(*hero);
    QStringList notes = toLines(arrival_.notes);
    if (const int more = refreshTalents(*hero); more > 0) {
        notes.prepend(tr("%n more talents or spells lack an attribute.",
                         "%n more talent or spell lacks an attribute.", more));
    }
    setTextOrHide(ui_->arrivalNotes, notes.join('\n'));
}

QLabel* ArrivalView::addTask(QWidget* control) {
    auto* label = new QLabel(this);
    label->setWordWrap(true);
    const auto row = static_cast<int>(controls_.size());
    ui_->tasks->addWidget(control, row, 0);
    ui_->tasks->addWidget(label, row, 1);
    controls_.append(control);
    return label;
}

void ArrivalView::addQuestion(hero::Question question) {
    auto* field = new AnswerField(this);
    field->setObjectName(QString("importAnswer%1").arg(static_cast<int>(question)));
    field->setKeyboardTracking(false);
    ui_->arrivalProblem->watch(field);
    connect(field, &QSpinBox::valueChanged, this,
            [this, question](int value) { controller_.answer(arrival_.id, question, value); });
    questions_.push_back({question, field, addTask(field)});
}

void ArrivalView::addTalentRow() {
    auto* button = new QPushButton(this);
    button->setObjectName("importEditTalent");
    connect(button, &QPushButton::clicked, this, [this, row = talents_.size()] {
        const std::string id = talents_[row].id;
        controller_.library().select(arrival_.id);
        emit editTalentRequested(id);
    });
    talents_.push_back({{}, button, addTask(button)});
}

void ArrivalView::refreshQuestions(const hero::Hero& hero) {
    for (const auto& [question, field, label] : questions_) {
        field->setLimits(hero::answerRange(hero.rules, question));
        field->display(hero::currentAnswer(hero, question));
        field->setAccessibleName(questionName(question));
        label->setText(app::toText(hero::explain(question)));
        field->setAccessibleDescription(label->text());
    }
}

int ArrivalView::refreshTalents(const hero::Hero& hero) {
    const auto open = hero::openTalents(hero);
    for (std::size_t i = 0; i < talents_.size(); ++i) {
        auto& [id, button, label] = talents_[i];
        button->setVisible(i < open.size());
        label->setVisible(i < open.size());
        button->setText(tr("Edit…"));
        if (i < open.size()) {
            id = open[i].id;
            label->setText(app::toText(open[i].explanation));
            button->setAccessibleDescription(label->text());
        }
    }
    return static_cast<int>(std::ssize(open) - std::ssize(talents_));
}

QStringList ArrivalView::changeLines() const {
    if (!arrival_.before) {
        return {};
    }
    return toLines(hero::describeChanges(*arrival_.before, *arrival_.after, app::heroLanguage()));
}

QString ArrivalView::title() const {
    const std::array tools{"Alea", "Optolith", "Helden-Software"};
    const QString tool = tools.at(static_cast<std::size_t>(arrival_.source));
    const QString name =
        "<b>" + QString::fromStdString(arrival_.after->name).toHtmlEscaped() + "</b>";
    if (arrival_.before) {
        //: %1 is a hero's name, and %2 the program that wrote the file.
        const QString updated = tr("%1 was updated from %2:");
        const QString same = tr("%1 is already as in this file from %2.");
        return (*arrival_.before == *arrival_.after ? same : updated).arg(name, tool);
    }
    //: %1 is a hero's name, %2 the program that wrote the file, %3 a list such as "59 talents, 3
    //: spells".
    return tr("%1 is new, from %2: %3.")
        .arg(name, tool,
             toLines(hero::contents(*arrival_.after))
                 .replaceInStrings(" ", QString(QChar::Nbsp))
                 .join(", "));
}

QStringList toLines(const std::vector<Message>& messages) {
    constexpr std::size_t kMostLines = 200;
    QStringList lines;
    for (const Message& message : messages | std::views::take(kMostLines)) {
        lines.append(app::toText(message));
    }
    if (messages.size() > kMostLines) {
        lines.append(ArrivalView::tr("… and %1 more").arg(messages.size() - kMostLines));
    }
    return lines;
}

} // namespace alea::gui
