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
    const auto* key = static_cast<QKeyEvent*>(event);
    const QString typed = key->text().toLower();
    // Shift alone has no text, and comes before the exclamation mark.
    if (typed.isEmpty() || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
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
