#include "gui/roulette/phrase_listener.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace alea::gui {

PhraseListener::PhraseListener(std::function<bool(const QWidget*)> listensAt)
    : listensAt_(std::move(listensAt)) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        matched_ = 0;
        if (now != nullptr) {
            now->installEventFilter(this);
        }
    });
}

bool PhraseListener::eventFilter(QObject* watched, QEvent* event) {
    static const QString kPhrase = "abra o jogo!";
    if (event->type() != QEvent::KeyPress || watched != QApplication::focusWidget() ||
        !listensAt_(QApplication::focusWidget())) {
        return false;
    }
    const QString typed = static_cast<QKeyEvent*>(event)->text().toLower();
    if (typed.isEmpty()) {
        return false; // Shift, on the way to the exclamation mark.
    }
    // The longest start of the phrase that the keys so far end in, so a false start does no harm.
    QString keys = kPhrase.left(matched_) + typed;
    while (!kPhrase.startsWith(keys)) {
        keys.remove(0, 1);
    }
    matched_ = keys.size() % kPhrase.size();
    if (keys == kPhrase) {
        emit heard();
    }
    return !keys.isEmpty();
}

} // namespace alea::gui
