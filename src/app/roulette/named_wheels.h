#pragma once

#include "app/roulette/spinner.h"
#include "engine/roulette/named_wheel.h"

#include <QUndoStack>

namespace alea::app {

class Context;

/// "Just spin": the user's wheels, one of them in use. There is always one, and all are saved after
/// every change. A refused change leaves the wheel as it was.
class NamedWheels : public Spinner {
    Q_OBJECT

public:
    using Entries = std::vector<roulette::Entry>;

    explicit NamedWheels(Context& context);

    [[nodiscard]] const std::vector<roulette::NamedWheel>& all() const { return wheels_; }
    [[nodiscard]] int currentIndex() const { return static_cast<int>(current_); }
    [[nodiscard]] const Entries& entries() const { return wheels_[current_].entries; }
    [[nodiscard]] const roulette::Wheel& wheel() const override { return wheel_; }
    /// Oldest first, and without a spin that has yet to land.
    [[nodiscard]] const std::vector<std::string>& history() const;

    void select(int index);
    void addWheel();
    void copyWheel();
    /// Makes a new wheel of a list in a file. It gives what the reader assumed.
    [[nodiscard]] Result<std::vector<Message>> openList(const QString& path);
    [[nodiscard]] Result<void> rename(const QString& title);
    void deleteWheel();
    void clearHistory();

    /// Holds the changes below, until a wheel is deleted. Undoing one brings up its wheel.
    [[nodiscard]] QUndoStack& undoStack() { return undo_; }
    /// Replaces the entries, and gives what the reader assumed. Texts that are `typed` one after
    /// the other are undone in one step, and leave removed entries off the wheel.
    [[nodiscard]] Result<std::vector<Message>> setList(const QString& text, bool typed);
    [[nodiscard]] Result<void> setEntry(int index, const roulette::Entry& entry);
    [[nodiscard]] Result<void> addEntry();
    [[nodiscard]] Result<void> deleteEntries(const std::vector<int>& indices);
    [[nodiscard]] Result<void> removeWinner();
    void putAllBack();

private:
    class Edit;

    int draw() override;

    [[nodiscard]] static roulette::NamedWheel example();
    [[nodiscard]] static roulette::Entry numberedEntry(std::size_t number);
    void adopt(const QString& title, Entries entries);
    void use(std::size_t index);
    [[nodiscard]] Result<void> edit(Entries entries, bool typed = false);
    void save();

    Context& context_;
    Generator generator_{0};
    std::vector<roulette::NamedWheel> wheels_;
    std::size_t current_ = 0;
    roulette::Wheel wheel_;
    std::vector<std::string> historyBeforeSpin_;
    QUndoStack undo_;
};

} // namespace alea::app
