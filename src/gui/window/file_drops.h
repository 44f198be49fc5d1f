#pragma once

#include <QObject>
#include <QStringList>

namespace alea::gui {

/// An event filter for a QWindow. It takes dragged files before any widget sees them, since a text
/// field would insert their address.
class FileDrops : public QObject {
    Q_OBJECT

signals:
    void dropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;
};

} // namespace alea::gui
