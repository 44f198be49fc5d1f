#include "gui/window/about_dialog.h"

#include "ui_about_dialog.h"

#include <QIcon>

namespace alea::gui {

void showAbout(QWidget* parent) {
    QDialog dialog(parent);
    Ui::AboutDialog ui;
    ui.setupUi(&dialog);
    const int side = 4 * dialog.fontMetrics().height();
    ui.icon->setPixmap(QIcon(":/icons/alea.svg").pixmap({side, side}, dialog.devicePixelRatio()));
    ui.title->setText("Alea " + QCoreApplication::applicationVersion());
    dialog.ensurePolished();
    const int width = 9 * side;
    dialog.resize(width, dialog.heightForWidth(width));
    dialog.exec();
}

} // namespace alea::gui
