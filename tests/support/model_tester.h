#pragma once

#include <QAbstractItemModelTester>

namespace alea::test {

/// Ends the test program as soon as `model` breaks the contract of item models.
inline void watchModel(QAbstractItemModel& model) {
    new QAbstractItemModelTester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal,
                                 &model);
}

/// The texts of one column, from the top.
inline QStringList columnOf(const QAbstractItemModel& model, int column) {
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts.append(model.index(row, column).data().toString());
    }
    return texts;
}

} // namespace alea::test
