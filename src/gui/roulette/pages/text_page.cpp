#include "gui/roulette/pages/text_page.h"

#include "engine/roulette/entry_list.h"
#include "gui/common/look/roles.h"
#include "ui_text_page.h"

#include <QScopedValueRollback>

namespace alea::gui {

TextPage::TextPage(app::NamedWheels& wheels) : wheels_(wheels), ui_(this) {
    connect(ui_->listText, &QPlainTextEdit::textChanged, this, &TextPage::read);
    connect(ui_->discard, &QPushButton::clicked, &wheels, &app::NamedWheels::discardDraft);
    connect(&wheels, &app::Spinner::changed, this, &TextPage::follow);
    whenLanguageChanges(this, [this] { showRemarks(); });
}

void TextPage::startOver() {
    ui_->listText->selectAll();
    ui_->listText->setFocus();
}

void TextPage::showEvent(QShowEvent* /*event*/) {
    wheels_.finishTyping();
    follow();
}

void TextPage::read() {
    const QScopedValueRollback reading(isReading_, true);
    const auto notes = wheels_.typeList(ui_->listText->toPlainText());
    notes_ = notes.value_or(std::vector<Message>());
    ui_->problem->check(notes);
    showRemarks();
}

void TextPage::follow() {
    // Finding the plainest text takes several readings, which a hidden page can spare.
    if (!isVisible()) {
        return;
    }
    const roulette::OwnWheel& wheel = wheels_.current();
    decltype(source_) source{wheels_.currentIndex(), {}, wheel.draft};
    for (const roulette::Slice& slice : wheel.entries) {
        std::get<1>(source).emplace_back(slice.name, slice.weight);
    }
    if (std::exchange(source_, source) == source || isReading_) {
        return;
    }
    const QSignalBlocker quiet(ui_->listText);
    ui_->listText->setPlainText(QString::fromStdString(
        wheel.draft ? *wheel.draft : roulette::writeList(roulette::entriesOf(wheel.entries))));
    ui_->problem->check(wheel.draft ? roulette::readList(*wheel.draft) : roulette::EntryList());
    notes_.clear();
    showRemarks();
}

void TextPage::showRemarks() {
    QStringList lines;
    std::ranges::transform(notes_, std::back_inserter(lines), app::toText);
    const bool isDraft = wheels_.current().draft.has_value();
    if (lines.isEmpty() && !isDraft) {
        lines.append(tr(
            "One name a line, with a weight if you like: “Wolves, 3”. Cells from a spreadsheet and tables such as “1-3 Wolves” work too."));
    }
    setTextOrHide(ui_->notes, lines.join('\n'));
    ui_->discard->setVisible(isDraft);
}

} // namespace alea::gui
