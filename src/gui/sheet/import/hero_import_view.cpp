#include "gui/sheet/import/hero_import_view.h"

#include "app/sheet/check/check_text.h"
#include "engine/hero/reimport.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/look/roles.h"
#include "ui_hero_import_view.h"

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
    const std::array names{HeroImportView::tr("Encumbrance"), HeroImportView::tr("Life points"),
                           HeroImportView::tr("Astral points"), HeroImportView::tr("Karma points")};
    return names.at(static_cast<std::size_t>(question));
}

} // namespace

HeroImportView::HeroImportView(app::ImportController& controller, app::HeroImport heroImport,
                               QWidget* parent)
    : QWidget(parent), ui_(this), controller_(controller), heroImport_(std::move(heroImport)) {
    for (const hero::Question question : heroImport_.questions) {
        addQuestion(question);
    }
    const std::size_t rows =
        std::min(kMostTalentRows, app::namelessTalents(*heroImport_.after).size());
    while (talents_.size() < rows) {
        addTalentRow();
    }
}

void HeroImportView::refresh() {
    const app::HeroState hero = controller_.library().find(heroImport_.id);
    setVisible(hero != nullptr);
    if (!hero) {
        return;
    }
    ui_->importName->setText(title());
    const auto changes =
        heroImport_.before
            ? hero::describeChanges(*heroImport_.before, *heroImport_.after, app::heroLanguage())
            : std::vector<Message>();
    setTextOrHide(ui_->importChanges, toLines(changes).join('\n'));
    setTextOrHide(ui_->importWarnings, toLines(heroImport_.warnings).join('\n'));
    refreshQuestions(*hero);
    QStringList notes = toLines(heroImport_.notes);
    if (const int more = refreshTalents(*hero); more > 0) {
        notes.prepend(tr("%n more talents or spells lack an attribute.",
                         "%n more talent or spell lacks an attribute.", more));
    }
    setTextOrHide(ui_->importNotes, notes.join('\n'));
}

QLabel* HeroImportView::addTask(QWidget* control) {
    auto* label = new QLabel(this);
    label->setWordWrap(true);
    const auto row = static_cast<int>(controls_.size());
    ui_->tasks->addWidget(control, row, 0);
    ui_->tasks->addWidget(label, row, 1);
    controls_.append(control);
    return label;
}

void HeroImportView::addQuestion(hero::Question question) {
    auto* field = new AnswerField(this);
    field->setObjectName(QString("importAnswer%1").arg(static_cast<int>(question)));
    field->setKeyboardTracking(false);
    ui_->importProblem->watch(field);
    connect(field, &NumberBox::valueChanged, this,
            [this, question](int value) { controller_.answer(heroImport_.id, question, value); });
    questions_.push_back({question, field, addTask(field)});
}

void HeroImportView::addTalentRow() {
    auto* button = new QPushButton(this);
    button->setObjectName("importEditTalent");
    connect(button, &QPushButton::clicked, this, [this, row = talents_.size()] {
        const std::string id = talents_[row].id;
        controller_.library().select(heroImport_.id);
        emit editTalentRequested(id);
    });
    talents_.push_back({{}, button, addTask(button)});
}

void HeroImportView::refreshQuestions(const hero::Hero& hero) {
    for (const auto& [question, field, label] : questions_) {
        field->setLimits(hero::answerRange(hero.rules, question));
        field->display(hero::currentAnswer(hero, question));
        field->setAccessibleName(questionName(question));
        label->setText(app::toText(hero::explain(question)));
        field->setAccessibleDescription(label->text());
    }
}

int HeroImportView::refreshTalents(const hero::Hero& hero) {
    const auto open = app::namelessTalents(hero);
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

QString HeroImportView::title() const {
    const std::array tools{"Alea", "Optolith", "Helden-Software"};
    const QString tool = tools.at(static_cast<std::size_t>(heroImport_.source));
    const QString name =
        "<b>" + QString::fromStdString(heroImport_.after->name).toHtmlEscaped() + "</b>";
    if (heroImport_.before) {
        //: %1 is a hero's name, and %2 the program that wrote the file.
        const QString updated = tr("%1 was updated from %2:");
        const QString same = tr("%1 is already as in this file from %2.");
        return (*heroImport_.before == *heroImport_.after ? same : updated).arg(name, tool);
    }
    //: %1 is a hero's name, %2 the program that wrote the file, %3 a list such as "59 talents, 3
    //: spells".
    return tr("%1 is new, from %2: %3.")
        .arg(name, tool,
             toLines(hero::contents(*heroImport_.after))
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
        lines.append(HeroImportView::tr("… and %1 more").arg(messages.size() - kMostLines));
    }
    return lines;
}

} // namespace alea::gui
