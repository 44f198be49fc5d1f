#include "app/roulette/named_wheels.h"

#include "app/common/context.h"
#include "app/common/unused_name.h"
#include "engine/roulette/entry_list.h"

#include <QCollator>
#include <QDateTime>

namespace alea::app {
namespace {

using roulette::Entry;
using roulette::OwnWheel;
using roulette::Slice;
using roulette::Slices;

constexpr QLatin1String kCurrentWheelKey("roulette/wheel");
constexpr int kUndoSteps = 200;

Document wheelsDocument() {
    return {"roulette/wheels.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your wheels")}};
}

Result<roulette::Wheel> wheelOfSlices(const Slices& slices) {
    return roulette::wheelOf(roulette::entriesOf(slices));
}

} // namespace

/// Swaps the entries and the draft of one wheel with others, which is both doing and undoing.
class NamedWheels::Edit : public QUndoCommand {
public:
    static constexpr int kNotTyped = -1;

    Edit(NamedWheels& owner, Slices entries, std::optional<std::string> draft = {},
         int typingRun = kNotTyped)
        : owner_(owner), wheel_(owner.current_), entries_(std::move(entries)),
          draft_(std::move(draft)), typingRun_(typingRun) {}

    /// For a change that has been made already, which leaves the earlier entries with this.
    Edit* madeAlready() {
        isMade_ = true;
        return this;
    }

    /// The entries from before this step, if more typing would be part of it.
    [[nodiscard]] const Slices* beforeTyping() const {
        return typingRun_ == owner_.typingRun_ && wheel_ == owner_.current_ ? &entries_ : nullptr;
    }

    [[nodiscard]] int id() const override { return typingRun_; }
    bool mergeWith(const QUndoCommand* later) override {
        return static_cast<const Edit*>(later)->wheel_ == wheel_;
    }
    void undo() override { redo(); }

    void redo() override {
        if (!std::exchange(isMade_, false)) {
            owner_.land();
            std::swap(owner_.wheels_[wheel_].entries, entries_);
            std::swap(owner_.wheels_[wheel_].draft, draft_);
            owner_.save();
            owner_.use(wheel_);
        }
    }

private:
    NamedWheels& owner_;
    std::size_t wheel_;
    Slices entries_;
    std::optional<std::string> draft_;
    int typingRun_;
    bool isMade_ = false;
};

/// Adds a wheel at the end. Undone, it is the last again, since deleting one ends all undoing.
class NamedWheels::Adoption : public QUndoCommand {
public:
    Adoption(NamedWheels& owner, OwnWheel wheel)
        : owner_(owner), wheel_(std::move(wheel)), before_(owner.current_) {}

    void redo() override {
        owner_.land();
        owner_.wheels_.push_back(wheel_);
        owner_.save();
        owner_.use(owner_.wheels_.size() - 1);
    }

    void undo() override {
        owner_.land();
        wheel_ = std::move(owner_.wheels_.back());
        owner_.wheels_.pop_back();
        owner_.save();
        owner_.use(before_);
    }

private:
    NamedWheels& owner_;
    OwnWheel wheel_;
    std::size_t before_;
};

NamedWheels::NamedWheels(Context& context)
    : context_(context), wheels_{example()}, wheel_(*wheelOfSlices(entries())) {
    undo_.setUndoLimit(kUndoSteps);
    context.keepSeeded(generator_, "named wheels", this);
    context.storage().load(wheelsDocument(), this, roulette::readOwnWheels,
                           [this](std::vector<OwnWheel> stored) {
                               if (!stored.empty()) {
                                   land();
                                   undo_.clear();
                                   wheels_ = std::move(stored);
                                   use(context_.settings().value(kCurrentWheelKey).toUInt());
                               }
                           });
}

const OwnWheel& NamedWheels::current() const {
    return isSpinning() ? beforeSpin_ : wheels_[current_];
}

Result<void> NamedWheels::checkReady() const {
    return roulette::checkReadyToSpin(current());
}

QStringList NamedWheels::winners() const {
    QStringList names;
    for (const int index : winningRay() ? winners_ : std::vector<int>()) {
        names.append(QString::fromStdString(entries()[static_cast<std::size_t>(index)].name));
    }
    return names;
}

void NamedWheels::select(int index) {
    land();
    finishTyping();
    use(static_cast<std::size_t>(index));
}

void NamedWheels::addWheel() {
    std::ignore = addWheel(tr("New wheel"), {numberedEntry(1), numberedEntry(2)});
}

Result<void> NamedWheels::addWheel(const QString& title, const Entries& entries) {
    if (const auto wheel = roulette::wheelOf(entries); !wheel) {
        return std::unexpected(wheel.error());
    }
    adopt({title.toStdString(), roulette::slicesOf(entries)});
    return {};
}

void NamedWheels::copyWheel() {
    const OwnWheel& wheel = landed();
    adopt({.title = wheel.title,
           .entries = wheel.entries,
           .draft = wheel.draft,
           .choices = wheel.choices});
}

Result<void> NamedWheels::rename(const QString& title) {
    const std::string name = title.trimmed().toStdString();
    auto allowed = roulette::checkName(name);
    if (allowed) {
        landed().title = name;
        publish();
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
    landed().history.clear();
    publish();
}

void NamedWheels::setChoices(const roulette::SpinChoices& choices) {
    landed().choices = choices;
    publish();
}

Result<void> NamedWheels::dealTeams(int count) {
    // A draft is as unfit for teams as for a spin.
    auto dealt = landed().draft ? checkReady() : roulette::dealTeams(landed(), count, generator_);
    publish();
    return dealt;
}

Result<void> NamedWheels::setEntries(const Slices& entries) {
    return edit([&](Slices& slices) { slices = entries; });
}

Result<std::vector<Message>> NamedWheels::typeList(const QString& text) {
    // What a text passes through on its way must neither lose a mark nor outlive a refusal.
    const OwnWheel& wheel = landed();
    const auto* step = dynamic_cast<const Edit*>(undo_.command(undo_.index() - 1));
    const Slices* typedOver = step != nullptr ? step->beforeTyping() : nullptr;
    const Slices before = typedOver != nullptr ? *typedOver : wheel.entries;
    const auto list = roulette::readList(text.toStdString());
    if (!list) {
        undo_.push(new Edit(*this, before, text.toStdString(), typingRun_));
        return std::unexpected(list.error());
    }
    // Where only the absent would be left, they all come back.
    const Slices marked = roulette::slicesOf(list->entries, before);
    undo_.push(new Edit(*this, wheelOfSlices(marked) ? marked : roulette::slicesOf(list->entries),
                        {}, typingRun_));
    return list->notes;
}

void NamedWheels::discardDraft() {
    finishTyping();
    std::ignore = edit([](Slices&) {});
}

Result<void> NamedWheels::setEntry(int index, const Slice& entry) {
    const auto set =
        edit([&](Slices& slices) { slices.at(static_cast<std::size_t>(index)) = entry; });
    // This says why in plainer words.
    roulette::NamedWheel named{{}, roulette::entriesOf(entries()), {}};
    const auto left = !set && entry.isAbsent ? roulette::removeEntry(named, index) : set;
    return left ? set : left;
}

Result<void> NamedWheels::addEntry() {
    return addEntries({numberedEntry(entries().size() + 1)});
}

Result<void> NamedWheels::addEntries(const Entries& entries) {
    return edit([&](Slices& slices) {
        std::ranges::move(roulette::slicesOf(entries), std::back_inserter(slices));
    });
}

Result<void> NamedWheels::deleteEntries(const std::vector<int>& indices) {
    return edit([&](Slices& slices) {
        for (int index = 0; const Slice& slice : std::exchange(slices, {})) {
            if (std::ranges::count(indices, index++) == 0) {
                slices.push_back(slice);
            }
        }
    });
}

void NamedWheels::colourEntries(const std::vector<int>& indices,
                                std::optional<std::uint32_t> colour) {
    std::ignore = edit([&](Slices& slices) {
        for (const int index : indices) {
            slices.at(static_cast<std::size_t>(index)).colour = colour;
        }
    });
}

void NamedWheels::shuffle() {
    std::ignore = edit([this](Slices& slices) { roulette::shuffle(slices, generator_); });
}

void NamedWheels::sort() {
    QCollator collator;
    collator.setNumericMode(true);
    std::ignore = edit([&](Slices& slices) {
        std::ranges::stable_sort(slices, collator, [](const Slice& slice) {
            return QString::fromStdString(slice.name);
        });
    });
}

void NamedWheels::removeWinners() {
    std::ignore = edit([this](Slices& slices) {
        for (const int index : winningRay() ? winners_ : std::vector<int>()) {
            slices[static_cast<std::size_t>(index)].hasWon = true;
        }
    });
}

void NamedWheels::putWinnersBack() {
    std::ignore = edit([](Slices& slices) {
        for (Slice& slice : slices) {
            slice.hasWon = false;
        }
    });
}

int NamedWheels::draw() {
    OwnWheel& wheel = wheels_[current_];
    beforeSpin_ = wheel;
    wheel_ = *wheelOfSlices(wheel.entries);
    const QDateTime now = QDateTime::currentDateTime();
    const roulette::Draw draw = roulette::drawWinners(
        wheel, generator_,
        now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate).toStdString());
    winners_ = draw.winners;
    finishTyping();
    if (wheel.entries != beforeSpin_.entries) {
        undo_.push((new Edit(*this, beforeSpin_.entries))->madeAlready());
    }
    save();
    return draw.ray;
}

OwnWheel NamedWheels::example() {
    const auto entry = [](const QString& name, int weight) {
        return Slice{name.toStdString(), weight};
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

void NamedWheels::adopt(OwnWheel wheel) {
    constexpr qsizetype kRoomForNumber = 10;
    land();
    finishTyping();
    const QString stem =
        roulette::checkName(wheel.title)
            ? QString::fromStdString(wheel.title).left(roulette::kLongestName - kRoomForNumber)
            : tr("New wheel");
    wheel.title = unusedName(stem.toStdString(), [this](const std::string& candidate) {
        return std::ranges::count(wheels_, candidate, &OwnWheel::title) > 0;
    });
    undo_.push(new Adoption(*this, std::move(wheel)));
}

void NamedWheels::use(std::size_t index) {
    current_ = std::min(index, wheels_.size() - 1);
    context_.settings().setValue(kCurrentWheelKey, currentIndex());
    wheel_ = *wheelOfSlices(entries());
    setWinningRay(std::nullopt);
    emit changed();
}

Result<void> NamedWheels::edit(const std::function<void(Slices&)>& change) {
    Slices changed = landed().entries;
    change(changed);
    if (const auto wheel = wheelOfSlices(changed); !wheel) {
        return std::unexpected(wheel.error());
    }
    if (changed != entries() || current().draft) {
        undo_.push(new Edit(*this, std::move(changed)));
    }
    return {};
}

OwnWheel& NamedWheels::landed() {
    land();
    return wheels_[current_];
}

void NamedWheels::publish() {
    save();
    emit changed();
}

void NamedWheels::save() {
    context_.storage().save(wheelsDocument(),
                            [wheels = wheels_] { return roulette::writeOwnWheels(wheels); });
}

} // namespace alea::app
