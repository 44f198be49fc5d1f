#include "engine/internal/hero/questions.h"

#include "engine/hero/detail/import/facts.h"
#include "engine/hero/detail/import/profile_merge.h"

namespace alea::hero {

std::vector<Question> openQuestions(const Hero& existing, const ImportedHero& imported) {
    std::vector<Question> questions = imported.questions;
    std::erase_if(questions, [&](Question question) {
        if (question != Question::Encumbrance || !detail::hasProfileFacts(existing)) {
            return currentAnswer(existing, question) != 0;
        }
        // 0 is an answer too, and it stands until the file has other armour that is not known.
        return std::ranges::find(existing.importedFacts,
                                 detail::unknownArmourFact(imported.hero)) !=
               existing.importedFacts.end();
    });
    return questions;
}

} // namespace alea::hero
