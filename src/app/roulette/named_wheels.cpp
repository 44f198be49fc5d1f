#include "app/roulette/named_wheels.h"

#include "app/common/context.h"
#include "app/common/unused_name.h"
#include "engine/io/file.h"
#include "engine/roulette/entry_list.h"
#include "engine/roulette/formats.h"

#include <QFileInfo>

namespace alea::app {
namespace {

using roulette::Entry;
using roulette::NamedWheel;

constexpr QLatin1String kCurrentWheelKey("roulette/wheel");
constexpr int kUndoSteps = 200;

Document wheelsDocument() {
    return {"roulette/wheels.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your wheels")}};
}

void keepRemoved(const std::vector<Entry>& before, std::vector<Entry>& after) {
    for (const Entry& old : before) {
        if (!old.removed) {
            continue;
        }
        const auto same = std::ranges::find_if(
            after, [&](const Entry& entry) { return !entry.removed && entry.name == old.name; });
        if (same != after.end()) {
            same->removed = true;
        }
    }
}

} // namespace

/// Swaps the entries of one wheel with another set, which is both doing and undoing.
class NamedWheels::Edit : public QUndoCommand {
public:
    Edit(NamedWheels& owner, Entries entries, bool typed)
        : owner_(owner), wheel_(owner.current_), other_(std::move(entries)), typed_(typed) {}

    [[nodiscard]] int id() const override { return typed_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* later) override {
        return static_cast<const Edit*>(later)->wheel_ == wheel_;
    }
    void undo() override { redo(); }

    void redo() override {
        owner_.land();
        std::swap(owner_.wheels_[wheel_].entries, other_);
        owner_.save();
        owner_.use(wheel_);
    }

private:
    NamedWheels& owner_;
    std::size_t wheel_;
    Entries other_;
    bool typed_;
};

NamedWheels::NamedWheels(Context& context)
    : context_(context), wheels_{example()}, wheel_(*roulette::wheelOf(entries())) {
    undo_.setUndoLimit(kUndoSteps);
    context.keepSeeded(generator_, "named wheels", this);
    context.storage().load(wheelsDocument(), this, roulette::readWheels,
                           [this](std::vector<NamedWheel> stored) {
                               if (!stored.empty()) {
                                   land();
                                   undo_.clear();
                                   wheels_ = std::move(stored);
                                   use(context_.settings().value(kCurrentWheelKey).toUInt());
                               }
                           });
}

const std::vector<std::string>& NamedWheels::history() const {
    return isSpinning() ? historyBeforeSpin_ : wheels_[current_].history;
}

void NamedWheels::select(int index) {
    land();
    use(static_cast<std::size_t>(index));
}

void NamedWheels::addWheel() {
    adopt(tr("New wheel"), {numberedEntry(1), numberedEntry(2)});
}

void NamedWheels::copyWheel() {
    adopt(QString::fromStdString(wheels_[current_].title), entries());
}

Result<std::vector<Message>> NamedWheels::openList(const QString& path) {
    const auto bytes = io::readFile(toPath(path), roulette::kMaxListMegabytes);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    auto list = roulette::readList(*bytes);
    if (!list) {
        return std::unexpected(io::inFile(toPath(path), list.error()));
    }
    adopt(QFileInfo(path).completeBaseName(), std::move(list->entries));
    return std::move(list->notes);
}

Result<void> NamedWheels::rename(const QString& title) {
    const std::string name = title.trimmed().toStdString();
    auto allowed = roulette::checkName(name);
    if (allowed) {
        wheels_[current_].title = name;
        save();
        emit changed();
    }
    return allowed;
}

void NamedWheels::deleteWheel() {
    land();
    undo_.clear();
    wheels_.erase(wheels_.begin() + currentIndex());
    if (wheels_.empty()) {
        wheels_.push_back(example());
    }
    save();
    use(current_);
}

void NamedWheels::clearHistory() {
    land();
    wheels_[current_].history.clear();
    save();
    emit changed();
}

Result<std::vector<Message>> NamedWheels::setList(const QString& text, bool typed) {
    auto list = roulette::readList(text.toStdString());
    if (!list) {
        return std::unexpected(list.error());
    }
    Entries kept = list->entries;
    if (typed) {
        keepRemoved(entries(), kept);
    }
    // Where only removed entries would be left, they all come back.
    if (!edit(std::move(kept), typed)) {
        std::ignore = edit(std::move(list->entries), typed);
    }
    return std::move(list->notes);
}

Result<void> NamedWheels::setEntry(int index, const Entry& entry) {
    NamedWheel edited{.title = {}, .entries = entries(), .history = {}};
    edited.entries.at(static_cast<std::size_t>(index)) = entry;
    if (entry.removed) {
        if (auto removed = roulette::removeEntry(edited, index); !removed) {
            return removed;
        }
    }
    return edit(std::move(edited.entries));
}

Result<void> NamedWheels::addEntry() {
    Entries more = entries();
    more.push_back(numberedEntry(more.size() + 1));
    return edit(std::move(more));
}

Result<void> NamedWheels::deleteEntries(const std::vector<int>& indices) {
    Entries fewer;
    for (int index = 0; const Entry& entry : entries()) {
        if (std::ranges::find(indices, index++) == indices.end()) {
            fewer.push_back(entry);
        }
    }
    return edit(std::move(fewer));
}

Result<void> NamedWheels::removeWinner() {
    const auto index = winner();
    if (!index) {
        return {};
    }
    Entry leaving = entries()[static_cast<std::size_t>(*index)];
    leaving.removed = true;
    return setEntry(*index, leaving);
}

void NamedWheels::putAllBack() {
    NamedWheel full = wheels_[current_];
    roulette::putAllBack(full);
    std::ignore = edit(std::move(full.entries));
}

int NamedWheels::draw() {
    historyBeforeSpin_ = wheels_[current_].history;
    const int ray = *roulette::spin(wheels_[current_], generator_);
    save();
    return ray;
}

NamedWheel NamedWheels::example() {
    const auto entry = [](const QString& name, int weight) {
        return Entry{name.toStdString(), weight};
    };
    return {tr("In the forest").toStdString(),
            {entry(tr("Wolves"), 3), entry(tr("Bandits"), 2), entry(tr("A merchant"), 2),
             entry(tr("A storm"), 1), entry(tr("Old ruins"), 2), entry(tr("A dragon"), 1),
             entry(tr("A quiet day"), 3)},
            {}};
}

Entry NamedWheels::numberedEntry(std::size_t number) {
    return {tr("Entry %1").arg(number).toStdString()};
}

void NamedWheels::adopt(const QString& title, Entries entries) {
    constexpr qsizetype kRoomForNumber = 10;
    land();
    const QString stem = roulette::checkName(title.toStdString())
                             ? title.left(roulette::kLongestName - kRoomForNumber)
                             : tr("New wheel");
    const auto isTaken = [this](const std::string& candidate) {
        return std::ranges::count(wheels_, candidate, &NamedWheel::title) > 0;
    };
    wheels_.push_back({unusedName(stem.toStdString(), isTaken), std::move(entries), {}});
    save();
    use(wheels_.size() - 1);
}

void NamedWheels::use(std::size_t index) {
    current_ = std::min(index, wheels_.size() - 1);
    context_.settings().setValue(kCurrentWheelKey, currentIndex());
    wheel_ = *roulette::wheelOf(entries());
    setWinningRay(std::nullopt);
    emit changed();
}

Result<void> NamedWheels::edit(Entries entries, bool typed) {
    if (const auto wheel = roulette::wheelOf(entries); !wheel) {
        return std::unexpected(wheel.error());
    }
    if (entries != this->entries()) {
        undo_.push(new Edit(*this, std::move(entries), typed));
    }
    return {};
}

void NamedWheels::save() {
    context_.storage().save(wheelsDocument(),
                            [wheels = wheels_] { return roulette::writeWheels(wheels); });
}

} // namespace alea::app
