// What Alea's start-up is measured against: a window that holds one empty chart.
#include <QApplication>
#include <QChartView>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QChartView view;
    view.resize(1024, 700);
    view.show();
    return QApplication::exec();
}
