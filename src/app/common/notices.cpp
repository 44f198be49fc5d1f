#include "app/common/notices.h"

#include <algorithm>

namespace alea::app {

void Notices::post(Notice notice) {
    std::erase_if(notices_, [&](const Notice& earlier) { return earlier.key == notice.key; });
    notices_.push_back(std::move(notice));
    emit changed();
}

void Notices::withdraw(const QString& key) {
    if (std::erase_if(notices_, [&](const Notice& notice) { return notice.key == key; }) > 0) {
        emit changed();
    }
}

void Notices::accept(const QString& key) {
    close(key, &Notice::action);
}

void Notices::decline(const QString& key) {
    close(key, &Notice::declined);
}

void Notices::close(const QString& key, std::function<void()> Notice::* answer) {
    const auto found = std::ranges::find(notices_, key, &Notice::key);
    if (found == notices_.end()) {
        return;
    }
    const Notice notice = std::move(*found);
    notices_.erase(found);
    emit changed();
    if (notice.*answer) {
        (notice.*answer)();
    }
}

} // namespace alea::app
