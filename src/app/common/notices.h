#pragma once

#include "app/common/text.h"

#include <QObject>

#include <functional>
#include <vector>

namespace alea::app {

/// News that belongs to no field, such as a failed save. It stays until it is closed or withdrawn.
struct Notice {
    /// A notice replaces an earlier one with the same key.
    QString key;
    LiveText text;
    /// An optional button, which closes the notice and then calls `action`.
    LiveText actionLabel = {};
    std::function<void()> action = {};
    /// Called when the user closes the notice without taking its action.
    std::function<void()> declined = {};
};

/// The notices for the strip above the tabs, oldest first.
class Notices : public QObject {
    Q_OBJECT

public:
    void post(Notice notice);
    void withdraw(const QString& key);

    void accept(const QString& key);
    void decline(const QString& key);

    [[nodiscard]] const std::vector<Notice>& all() const { return notices_; }

signals:
    void changed();

private:
    void close(const QString& key, std::function<void()> Notice::* answer);

    std::vector<Notice> notices_;
};

} // namespace alea::app
