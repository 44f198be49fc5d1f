#include "gui/sheet/pages/entry_form.h"

#include "app/sheet/pages/entry_edits.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/controls/problem_label.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>

namespace alea::gui {

EntryForm::EntryForm(app::HeroLibrary& library, const Start& start, QWidget* parent)
    : QWidget(parent), library_(library), heroId_(library.currentId()), rules_(hero().rules),
      edited_(start.edited) {
    connect(&library, &app::HeroLibrary::changed, this, [this] {
        if (!isSaving_ && (heroId_ != library_.currentId() || rules_ != hero().rules ||
                           (edited_ && !isInPlace()))) {
            emit finished(std::nullopt);
        }
    });
}

void EntryForm::connectButtons(QPushButton* save, QPushButton* cancel, QPushButton* remove) {
    connect(save, &QPushButton::clicked, this, &EntryForm::trySaving);
    connect(cancel, &QPushButton::clicked, this, [this] { emit finished(std::nullopt); });
    connect(remove, &QPushButton::clicked, this, [this] {
        const app::Entry entry = *edited_;
        const app::HeroEditor removing = editor();
        emit finished(std::nullopt);
        app::removeEntry(removing, entry);
    });
    remove->setVisible(edited_.has_value());
    for (const NumberBox* box : findChildren<NumberBox*>()) {
        findChild<ProblemLabel*>()->watch(box);
        connect(box, &NumberBox::entered, this, &EntryForm::trySaving);
    }
}

void EntryForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit finished(std::nullopt);
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (auto* button = qobject_cast<QPushButton*>(focusWidget())) {
        button->click();
    } else {
        trySaving();
    }
}

void EntryForm::trySaving() {
    const QScopedValueRollback saving(isSaving_, true);
    if (const std::optional<app::Entry> saved = save()) {
        emit finished(saved);
    }
}

} // namespace alea::gui
