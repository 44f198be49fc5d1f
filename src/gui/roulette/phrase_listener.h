#pragma once

#include <QObject>

#include <functional>

namespace alea::gui {

/// Hears "Abra o jogo!" typed in any letter case. It keeps the phrase's keys from the control that
/// has the focus, where a space would spin the wheel or press a button.
class PhraseListener : public QObject {
    Q_OBJECT

public:
    /// `listensAt` tells whether the phrase counts while that widget has the focus.
    explicit PhraseListener(std::function<bool(const QWidget*)> listensAt);

signals:
    void heard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<bool(const QWidget*)> listensAt_;
    qsizetype matched_ = 0;
};

} // namespace alea::gui
