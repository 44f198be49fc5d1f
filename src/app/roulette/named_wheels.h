#pragma once

#include "app/roulette/spinner.h"
#include "engine/internal/roulette/own_wheel.h"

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

    [[nodiscard]] const std::vector<roulette::OwnWheel>& all() const { return wheels_; }
    [[nodiscard]] int currentIndex() const { return static_cast<int>(current_); }
    /// The wheel in use, without a spin that has yet to land.
    [[nodiscard]] const roulette::OwnWheel& current() const;
    [[nodiscard]] const roulette::Slices& entries() const { return current().entries; }
    /// Winners who were removed automatically stay on it until the next spin or change.
    [[nodiscard]] const roulette::Wheel& wheel() const override { return wheel_; }
    [[nodiscard]] Result<void> checkReady() const override;
    /// The names that the last spin drew, for as long as its result is on show.
    [[nodiscard]] QStringList winners() const;

    void select(int index);
    void addWheel();
    [[nodiscard]] Result<void> addWheel(const QString& title, const Entries& entries);
    void copyWheel();
    [[nodiscard]] Result<void> rename(const QString& title);
    void deleteWheel();
    void clearHistory();
    void setChoices(const roulette::SpinChoices& choices);
    [[nodiscard]] Result<void> dealTeams(int count);

    /// Holds new wheels and the changes below, until a wheel is deleted. Undoing one brings up its
    /// wheel.
    [[nodiscard]] QUndoStack& undoStack() { return undo_; }
    [[nodiscard]] Result<void> setEntries(const roulette::Slices& entries);
    /// Replaces the entries, and gives what the reader assumed. Texts are undone in one step
    /// until finishTyping() or a spin. One that is refused becomes the wheel's draft, over the
    /// entries from before that step.
    [[nodiscard]] Result<std::vector<Message>> typeList(const QString& text);
    void finishTyping() { ++typingRun_; }
    void discardDraft();
    [[nodiscard]] Result<void> setEntry(int index, const roulette::Slice& entry);
    [[nodiscard]] Result<void> addEntry();
    [[nodiscard]] Result<void> addEntries(const Entries& entries);
    [[nodiscard]] Result<void> deleteEntries(const std::vector<int>& indices);
    void colourEntries(const std::vector<int>& indices, std::optional<std::uint32_t> colour);
    void shuffle();
    void sort();
    void removeWinners();
    /// The absent stay off the wheel.
    void putWinnersBack();

private:
    class Adoption;
    class Edit;

    int draw() override;

    [[nodiscard]] static roulette::OwnWheel example();
    [[nodiscard]] static roulette::Entry numberedEntry(std::size_t number);
    void adopt(roulette::OwnWheel wheel);
    void use(std::size_t index);
    /// Lands a spin, so that its winners are in the entries that `change` gets.
    [[nodiscard]] Result<void> edit(const std::function<void(roulette::Slices&)>& change);
    /// Gives the wheel in use for a change that cannot be undone; publish() follows.
    [[nodiscard]] roulette::OwnWheel& landed();
    void publish();
    void save();

    Context& context_;
    Generator generator_{0};
    std::vector<roulette::OwnWheel> wheels_;
    std::size_t current_ = 0;
    roulette::Wheel wheel_;
    roulette::OwnWheel beforeSpin_;
    std::vector<int> winners_;
    int typingRun_ = 0;
    QUndoStack undo_;
};

} // namespace alea::app
