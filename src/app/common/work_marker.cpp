#include "app/common/work_marker.h"

#include "app/common/context.h"

#include <QFile>

#include <tuple>
#include <utility>

namespace alea::app {

WorkMarker::WorkMarker(Context& context, const QString& name)
    : notices_(context.notices()), path_(fromPath(context.storage().pathOf(name + ".working"))),
      state_(QFile::exists(path_) ? State::LeftBehind : State::Clear) {
    if (wasLeftBehind()) {
        notices_.post(
            {path_, [] {
                 return tr(
                     "Alea ended in the middle of a calculation. Your formulas are back, and wait until you try again or change them.");
             }});
    }
}

WorkMarker::~WorkMarker() {
    if (state_ == State::Set) {
        QFile::remove(path_);
    }
}

void WorkMarker::set() {
    if (std::exchange(state_, State::Set) != State::Set) {
        // In a folder that takes no file, the work goes ahead unguarded.
        std::ignore = QFile(path_).open(QIODevice::WriteOnly);
        notices_.withdraw(path_);
    }
}

void WorkMarker::clear() {
    if (std::exchange(state_, State::Clear) != State::Clear) {
        QFile::remove(path_);
        notices_.withdraw(path_);
    }
}

} // namespace alea::app
