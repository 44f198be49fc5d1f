#include "gui/common/controls/choices.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace alea::gui {

void setItems(QComboBox* box, const QStringList& items, int current) {
    bool same = box->count() == items.size();
    for (int index = 0; same && index < box->count(); ++index) {
        same = box->itemText(index) == items[index];
    }
    if (!same) {
        box->clear();
        box->addItems(items);
    }
    if (!same || current >= 0) {
        box->setCurrentIndex(std::max(current, 0));
    }
}

void suggest(QLineEdit* field, QStringList names) {
    names.sort(Qt::CaseInsensitive);
    names.removeDuplicates();
    delete field->completer();
    auto* completer = new QCompleter(names, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
}

} // namespace alea::gui
