#pragma once

#include <QCompleter>
#include <QStandardItemModel>
#include <QTextCursor>

class QPlainTextEdit;

namespace alea::gui {

/// Offers the names of functions while one is typed after `[`.
class CallCompleter : public QCompleter {
    Q_OBJECT

public:
    explicit CallCompleter(QPlainTextEdit& editor);

    /// Opens, narrows or closes the list, by what stands before the cursor.
    void follow(bool isAskedFor);
    /// Writes "[highest N of DICE]" for what is selected, and selects its first argument.
    void insertCall(const QString& call);
    /// Selects the next argument of the call that was inserted. False if none is left.
    bool selectNextArgument();

private:
    void finishCall(const QString& call);

    QPlainTextEdit& editor_;
    QStandardItemModel calls_;
    /// Each selects an argument that has not been visited yet.
    QList<QTextCursor> arguments_;
};

} // namespace alea::gui
