#pragma once

#include "app/common/text.h"

#include <QLabel>

namespace alea::gui {

class NumberBox;

/// Explains a refusal beside the field that caused it. It takes no room while there is none.
class ProblemLabel : public QLabel {
    Q_OBJECT

public:
    explicit ProblemLabel(QWidget* parent = nullptr);

    /// `field`, if there is one, is marked until the problem is cleared or replaced.
    void report(app::LiveText text, QWidget* field = nullptr);
    void report(const Message& refusal, QWidget* field = nullptr);
    void withdraw();
    /// Reports whatever the box complains of.
    void watch(const NumberBox* box);

    /// Reports a refusal or withdraws the last one, and tells whether all went well.
    template <typename T>
    bool check(const Result<T>& result, QWidget* field = nullptr) {
        result ? withdraw() : report(result.error(), field);
        return result.has_value();
    }

private:
    app::LiveText text_;
    QWidget* field_ = nullptr;
};

} // namespace alea::gui
