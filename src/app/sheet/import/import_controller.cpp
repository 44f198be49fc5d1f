#include "app/sheet/import/import_controller.h"

#include "app/sheet/portrait.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/reimport.h"
#include "engine/internal/hero/questions.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace alea::app {
namespace {

/// A picture that cannot be read is dropped, so that the hero keeps any that is there.
void storePortraitSmall(hero::ImportedHero& imported) {
    if (imported.portrait.empty() || imported.source == hero::Source::Alea) {
        return;
    }
    const Result<std::string> small = shrinkPortrait(imported.portrait);
    imported.hero.profile.portrait = small.value_or("");
    if (!small) {
        imported.warnings.push_back(small.error());
        imported.portrait.clear();
    }
}

} // namespace

std::vector<hero::OpenTalent> namelessTalents(const hero::Hero& hero) {
    std::vector<hero::OpenTalent> open = hero::openTalents(hero);
    const auto isNameless = [&hero](const hero::OpenTalent& each) {
        return hero::talentWithId(hero, each.id)->name == each.id;
    };
    open.erase(std::ranges::partition_point(open, isNameless), open.end());
    return open;
}

ImportController::ImportController(HeroLibrary& library, QObject* parent)
    : QObject(parent), library_(library) {
    connect(&library.undoStack(), &QUndoStack::indexChanged, this,
            &ImportController::followUndoStack);
}

void ImportController::importFiles(const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    Files files;
    for (const QString& path : paths) {
        files.push_back(hero::importFile(toPath(path)));
    }
    bringIn(std::move(files), Namesakes::Update);
}

void ImportController::keepBoth() {
    if (canKeepBoth()) {
        Files files = std::exchange(files_, {});
        undo();
        bringIn(std::move(files), Namesakes::KeepApart);
    }
}

void ImportController::bringIn(Files files, Namesakes namesakes) {
    dismiss();
    files_ = std::move(files);
    mayBeNamesake_ = false;
    for (const auto& heroes : files_) {
        if (heroes) {
            admit(*heroes, namesakes);
        } else {
            refusals_.push_back(heroes.error());
        }
    }

    std::vector<HeroLibrary::Change> changes;
    changes.reserve(imports_.size());
    for (const HeroImport& heroImport : imports_) {
        changes.push_back({heroImport.id, heroImport.after});
    }
    push(std::move(changes), {[] { return tr("Import"); }});
    changedHeroes_ = !isAsBefore();
    isLatestWork_ = changedHeroes_;
    emit reportReplaced();
}

void ImportController::answer(const HeroId& id, hero::Question question, int value) {
    if (const HeroState state = library_.find(id)) {
        auto answered = std::make_shared<hero::Hero>(*state);
        hero::answer(*answered, question, value);
        push({{id, std::move(answered)}}, {[] { return tr("Complete imported hero"); },
                                           QString("import %1").arg(static_cast<int>(question))});
        emit heroesChanged();
    }
}

void ImportController::undo() {
    if (!isLatestWork_) {
        return;
    }
    // Reaching the state before the import dismisses the report.
    while (!imports_.empty() && library_.undoStack().canUndo()) {
        library_.undoStack().undo();
    }
}

void ImportController::dismiss() {
    const bool hadReport = !imports_.empty() || !refusals_.empty();
    imports_.clear();
    refusals_.clear();
    files_.clear();
    changedHeroes_ = false;
    isLatestWork_ = false;
    if (hadReport) {
        emit reportReplaced();
    }
}

void ImportController::admit(std::vector<hero::ImportedHero> heroesOfFile, Namesakes namesakes) {
    // A hero may be a later state of one from an earlier file, but never of one from the same file.
    std::vector<HeroId> ids;
    std::vector<const hero::Hero*> candidates;
    for (const HeroImport& heroImport : imports_) {
        ids.push_back(heroImport.id);
        candidates.push_back(heroImport.after.get());
    }
    for (const HeroId& id : library_.ids()) {
        if (std::ranges::find(imports_, id, &HeroImport::id) == imports_.end()) {
            ids.push_back(id);
            candidates.push_back(library_.find(id).get());
        }
    }

    for (hero::ImportedHero& imported : heroesOfFile) {
        storePortraitSmall(imported);
        HeroImport heroImport;
        const auto same = hero::findSameHero(candidates, imported);
        // An .alea file may be a friend's copy, or an older state, whatever its origin.
        const bool unsure =
            same && (imported.source == hero::Source::Alea || imported.hero.origin.empty() ||
                     imported.hero.origin != candidates[*same]->origin);
        if (same && (!unsure || namesakes == Namesakes::Update)) {
            mayBeNamesake_ = mayBeNamesake_ || unsure;
            heroImport.id = ids[*same];
            heroImport.before = library_.find(heroImport.id);
            imported.questions = hero::openQuestions(*candidates[*same], imported);
            imported.hero = hero::mergeImport(*candidates[*same], imported);
            ids.erase(ids.begin() + static_cast<std::ptrdiff_t>(*same));
            candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(*same));
            std::erase_if(imports_,
                          [&](const HeroImport& earlier) { return earlier.id == heroImport.id; });
        } else {
            heroImport.id = HeroLibrary::newId();
        }
        heroImport.after = std::make_shared<const hero::Hero>(std::move(imported.hero));
        heroImport.source = imported.source;
        heroImport.questions = std::move(imported.questions);
        heroImport.warnings = std::move(imported.warnings);
        heroImport.notes = std::move(imported.notes);
        imports_.push_back(std::move(heroImport));
    }
}

void ImportController::push(std::vector<HeroLibrary::Change> changes, HeroLibrary::Step step) {
    const QScopedValueRollback pushing(isPushing_, true);
    library_.change(std::move(changes), std::move(step));
}

void ImportController::followUndoStack() {
    if (isPushing_ || imports_.empty()) {
        return;
    }
    if (changedHeroes_ && isAsBefore()) {
        dismiss();
    } else {
        isLatestWork_ = false;
        emit heroesChanged();
    }
}

bool ImportController::isAsBefore() const {
    return std::ranges::all_of(imports_, [this](const HeroImport& heroImport) {
        return library_.find(heroImport.id) == heroImport.before;
    });
}

} // namespace alea::app
