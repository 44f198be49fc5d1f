#pragma once

#include "app/sheet/hero_library.h"
#include "engine/hero/import.h"

#include <QStringList>

namespace alea::app {

/// A hero who came in with the last import.
struct HeroImport {
    HeroId id;
    /// Null for a new hero.
    HeroState before;
    HeroState after;
    hero::Source source = hero::Source::Alea;
    std::vector<hero::Question> questions;
    std::vector<Message> warnings;
    std::vector<Message> notes;
};

/// The talents that are known by their id alone. One that merely has an open attribute needs
/// nothing, since its check asks.
[[nodiscard]] std::vector<hero::OpenTalent> namelessTalents(const hero::Hero& hero);

/// Brings files into the library as one step, and keeps the report of that until it is dismissed.
class ImportController : public QObject {
    Q_OBJECT

public:
    explicit ImportController(HeroLibrary& library, QObject* parent = nullptr);

    /// A file that is refused changes nothing, and does not stop the others.
    void importFiles(const QStringList& paths);

    [[nodiscard]] HeroLibrary& library() const { return library_; }
    [[nodiscard]] const std::vector<HeroImport>& imports() const { return imports_; }
    /// Each names its file.
    [[nodiscard]] const std::vector<Message>& refusals() const { return refusals_; }

    void answer(const HeroId& id, hero::Question question, int value);

    /// True while nothing but the import and its answers would be lost.
    [[nodiscard]] bool canUndo() const { return isLatestWork_; }
    void undo();
    /// True if a hero was taken for a known one without another tool's id to prove it.
    [[nodiscard]] bool canKeepBoth() const { return canUndo() && mayBeNamesake_; }
    /// Undoes the import, and repeats it with each such hero as a new one.
    void keepBoth();
    void dismiss();

signals:
    /// There is a new report, or none any more.
    void reportReplaced();
    /// The report stands, but its heroes or canUndo() may have changed.
    void heroesChanged();

private:
    using Files = std::vector<Result<std::vector<hero::ImportedHero>>>;
    enum class Namesakes { Update, KeepApart };

    void bringIn(Files files, Namesakes namesakes);
    void admit(std::vector<hero::ImportedHero> heroesOfFile, Namesakes namesakes);
    void push(std::vector<HeroLibrary::Change> changes, HeroLibrary::Step step);
    void followUndoStack();
    [[nodiscard]] bool isAsBefore() const;

    HeroLibrary& library_;
    std::vector<HeroImport> imports_;
    std::vector<Message> refusals_;
    Files files_;
    bool mayBeNamesake_ = false;
    bool changedHeroes_ = false;
    bool isLatestWork_ = false;
    bool isPushing_ = false;
};

} // namespace alea::app
