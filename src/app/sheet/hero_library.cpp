#include "app/sheet/hero_library.h"

#include "app/common/context.h"
#include "app/common/notices.h"
#include "app/common/settings.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/names.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/hero/stored_hero.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <algorithm>

namespace alea::app {
namespace {

constexpr QLatin1String kHeroFolder("heroes");
constexpr QLatin1String kHeroSuffix(".alea");
constexpr QLatin1String kCurrentHeroKey("sheet/hero");
/// Each step holds a whole hero, and a real one can have a thousand spells.
constexpr int kUndoSteps = 200;

Document documentOf(const HeroId& id) {
    return {id, {"Storage", QT_TRANSLATE_NOOP("Storage", "Hero “%1”")}};
}

HeroState exampleState() {
    return stateOf(hero::exampleHero(HeroLibrary::tr("Hunter").toStdString()));
}

} // namespace

/// The one command behind all edits: it swaps some heroes' states.
class HeroLibrary::Command : public QUndoCommand {
public:
    Command(HeroLibrary& library, std::vector<Change> changes, Step step, HeroId stays,
            std::function<void(bool)> other)
        : library_(library), after_(std::move(changes)), step_(std::move(step)),
          currentBefore_(library.currentId_), stays_(std::move(stays)), other_(std::move(other)) {
        for (const Change& change : after_) {
            before_.push_back({change.id, library.find(change.id)});
        }
    }

    [[nodiscard]] QString name() const { return step_.name(); }

    void redo() override {
        if (other_) {
            other_(true);
        }
        library_.apply(after_, stays_);
    }

    void undo() override {
        if (other_) {
            other_(false);
        }
        if (library_.find(currentBefore_)) {
            library_.currentId_ = currentBefore_;
        }
        library_.apply(before_, stays_);
    }

    [[nodiscard]] int id() const override { return step_.mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Command&>(*other);
        if (next.step_.mergeKey != step_.mergeKey || next.after_.front().id != after_.front().id) {
            return false;
        }
        after_ = next.after_;
        setObsolete(*after_.front().state == *before_.front().state);
        return true;
    }

private:
    HeroLibrary& library_;
    std::vector<Change> before_;
    std::vector<Change> after_;
    Step step_;
    HeroId currentBefore_;
    HeroId stays_;
    std::function<void(bool)> other_;
};

HeroLibrary::HeroLibrary(Context& context, QObject* parent) : QObject(parent), context_(context) {
    undoStack_.setUndoLimit(kUndoSteps);
    for (const HeroId& id : context.storage().list(kHeroFolder, kHeroSuffix)) {
        load(id);
    }
    if (heroes_.empty()) {
        put({newId(), exampleState()});
    }
    sortByName();
    const HeroId last = context.settings().value(kCurrentHeroKey).toString();
    currentId_ = heroes_.contains(last) ? last : order_.front();
}

std::vector<HeroId> HeroLibrary::partyIds() const {
    std::vector<HeroId> ids = order_;
    std::erase_if(ids, [this](const HeroId& id) { return find(id)->rules != current()->rules; });
    return ids;
}

HeroState HeroLibrary::find(const HeroId& id) const {
    const auto found = heroes_.find(id);
    return found == heroes_.end() ? nullptr : found->second;
}

void HeroLibrary::select(const HeroId& id) {
    if (id != currentId_ && heroes_.contains(id)) {
        makeCurrent(id);
    }
}

HeroId HeroLibrary::newId() {
    // The time keeps heroes of the same name in the order in which they came.
    const QString time = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss");
    const quint32 salt = QRandomGenerator::global()->generate();
    return QString("%1/%2-%3%4").arg(kHeroFolder, time, QString::number(salt, 36), kHeroSuffix);
}

hero::Moment HeroLibrary::nextMoment() {
    lastMillisecond_ = std::max(lastMillisecond_ + 1, QDateTime::currentMSecsSinceEpoch());
    return {lastMillisecond_ / 1000, static_cast<int>(lastMillisecond_ % 1000)};
}

void HeroLibrary::change(std::vector<Change> changes, Step step) {
    if (std::ranges::any_of(changes, [this](const Change& each) { return alters(each); })) {
        undoStack_.push(new Command(*this, std::move(changes), std::move(step), {}, {}));
    } else if (!changes.empty()) {
        select(changes.front().id);
    }
}

void HeroLibrary::changeInPlace(std::vector<Change> changes, Step step) {
    std::erase_if(changes, [this](const Change& each) { return !alters(each); });
    if (!changes.empty()) {
        undoStack_.push(new Command(*this, std::move(changes), std::move(step), currentId_, {}));
    }
}

void HeroLibrary::changeAlong(std::vector<Change> changes, Step step,
                              std::function<void(bool done)> other) {
    undoStack_.push(
        new Command(*this, std::move(changes), std::move(step), currentId_, std::move(other)));
}

void HeroLibrary::add(hero::Hero hero, Step step) {
    change({{newId(), stateOf(std::move(hero))}}, std::move(step));
}

void HeroLibrary::replaceCurrent(hero::Hero hero, Step step) {
    change({{currentId_, stateOf(std::move(hero))}}, std::move(step));
}

void HeroLibrary::removeCurrent(Step step) {
    std::vector<Change> changes{{currentId_, nullptr}};
    if (heroes_.size() == 1) {
        changes.push_back({newId(), exampleState()});
    }
    change(std::move(changes), std::move(step));
}

QString HeroLibrary::undoName() const {
    return stepName(undoStack_.index() - 1);
}

QString HeroLibrary::redoName() const {
    return stepName(undoStack_.index());
}

void HeroLibrary::load(const HeroId& id) {
    context_.storage().load(
        documentOf(id), this, hero::readStoredHero, [this, id](hero::StoredHero stored) {
            for (const Message& note : stored.notes) {
                context_.notices().post(
                    {"note on " + id, [note, name = QString::fromStdString(stored.hero.name)] {
                         return name + ": " + toText(note);
                     }});
            }
            heroes_[id] = stateOf(std::move(stored.hero));
            // After the start, this is the good copy of a lost file, which the user asked for.
            if (!currentId_.isEmpty()) {
                sortByName();
                makeCurrent(id);
            }
        });
}

bool HeroLibrary::alters(const Change& change) const {
    const HeroState old = find(change.id);
    return old && change.state ? *old != *change.state : old != change.state;
}

void HeroLibrary::apply(const std::vector<Change>& changes, const HeroId& stays) {
    const auto place = std::ranges::find(order_, currentId_) - order_.begin();
    for (const Change& change : changes) {
        put(change);
    }
    sortByName();

    const auto alive =
        std::ranges::find_if(changes, [](const Change& each) { return each.state != nullptr; });
    if (heroes_.contains(stays)) {
        makeCurrent(stays);
    } else if (alive != changes.end()) {
        makeCurrent(alive->id);
    } else if (heroes_.contains(currentId_)) {
        makeCurrent(currentId_);
    } else {
        makeCurrent(order_[static_cast<std::size_t>(std::min(place, std::ssize(order_) - 1))]);
    }
}

void HeroLibrary::put(const Change& change) {
    if (change.state) {
        heroes_[change.id] = change.state;
        context_.storage().save(documentOf(change.id),
                                [state = change.state] { return hero::writeHero(*state); });
    } else {
        heroes_.erase(change.id);
        context_.storage().remove(documentOf(change.id));
    }
}

void HeroLibrary::sortByName() {
    std::vector<std::pair<std::string, HeroId>> named;
    named.reserve(heroes_.size());
    for (const auto& [id, state] : heroes_) {
        named.emplace_back(hero::folded(state->name), id);
    }
    std::ranges::sort(named);
    order_.clear();
    for (const auto& [name, id] : named) {
        order_.push_back(id);
    }
}

void HeroLibrary::makeCurrent(const HeroId& id) {
    currentId_ = id;
    storeIfChanged(context_.settings(), kCurrentHeroKey, id);
    emit changed();
}

QString HeroLibrary::stepName(int index) const {
    const auto* command = static_cast<const Command*>(undoStack_.command(index));
    return command == nullptr ? QString() : command->name();
}

} // namespace alea::app
