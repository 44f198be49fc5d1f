#include "gui/window/file_drops.h"

#include <QDropEvent>
#include <QMimeData>

namespace alea::gui {

bool FileDrops::eventFilter(QObject* /*window*/, QEvent* event) {
    auto* drag = dynamic_cast<QDropEvent*>(event);
    if (drag == nullptr) {
        return false;
    }
    QStringList paths;
    for (const QUrl& url : drag->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    if (paths.isEmpty()) {
        return false;
    }
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop) {
        emit dropped(paths);
    }
    return true;
}

} // namespace alea::gui
