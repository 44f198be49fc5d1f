#pragma once

#include "app/common/context.h"
#include "support/support.h"

#include <QWidget>

#include <functional>
#include <memory>
#include <stdexcept>

// Tests that link alea_test_qt run in an offscreen QApplication, in English and the light theme.

void PrintTo(const QString& text, std::ostream* stream);

namespace alea::test {

/// A user's folders, new and empty, with the seed 1.
class Home {
public:
    explicit Home(double memoryBytes = internal::kMemoryAllowance) : memoryBytes_(memoryBytes) {
        restart();
    }

    [[nodiscard]] app::Context& context() { return *context_; }
    [[nodiscard]] app::Context::Options options(std::optional<std::uint64_t> seed = 1) const;
    [[nodiscard]] std::filesystem::path dataFolder() const { return folder_.path() / "data"; }

    /// The texts of the open notices, a line each.
    [[nodiscard]] std::string notices() const;

    /// Saves, and starts over on the same folders. Whatever used the old context must be gone.
    void restart(std::optional<std::uint64_t> seed = 1);

private:
    TemporaryFolder folder_;
    double memoryBytes_;
    std::unique_ptr<app::Context> context_;
};

/// Speaks another language while it lives.
class InLanguage {
public:
    explicit InLanguage(const QString& code);
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage();
};

/// The child of that type and object name. It throws if there is none, which fails the test.
template <typename T>
T* child(const QObject& parent, const char* name) {
    if (T* found = parent.findChild<T*>(name)) {
        return found;
    }
    throw std::runtime_error(std::string("no such child: ") + name);
}

/// Shows a widget as the active window.
void show(QWidget& widget, QSize size = {1024, 640});

/// Runs the event loop until `done`, and gives false if that takes a minute.
[[nodiscard]] bool waitUntil(const std::function<bool()>& done);

/// Types into whatever has the focus; '\n' is Enter.
void type(const QString& keys);

/// Calls `answer` with the next modal dialog, as soon as it is open.
void answerNextDialog(std::function<void(QWidget& dialog)> answer);

} // namespace alea::test
