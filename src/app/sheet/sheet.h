#pragma once

#include "app/sheet/check/checks.h"
#include "app/sheet/combat/combats.h"
#include "app/sheet/hero_editor.h"
#include "app/sheet/import/import_controller.h"
#include "app/sheet/pages/page_model.h"
#include "app/sheet/table/party_controller.h"

namespace alea::app {

/// The controllers of the character sheet, kept in step: every edit goes into the library, and from
/// there to the check, the pages, the party and the fight.
class Sheet : public QObject {
    Q_OBJECT

public:
    explicit Sheet(Context& context);
    ~Sheet() override;

    [[nodiscard]] const hero::Hero& hero() const { return *library_.current(); }
    [[nodiscard]] HeroLibrary& library() { return library_; }
    [[nodiscard]] HeroEditor editor() { return HeroEditor(library_); }
    [[nodiscard]] Checks& checks() { return checks_; }
    [[nodiscard]] PlayController& play() { return checks_.play; }
    [[nodiscard]] PageModel& pages() { return pages_; }
    [[nodiscard]] PartyController& party() { return party_; }
    [[nodiscard]] Combats& combats() { return combats_; }
    [[nodiscard]] ImportController& importer() { return importer_; }

    /// The party starts on the subject of the check, and the check goes on with the party's.
    void openParty();
    void closeParty();

private:
    void select(const hero::CheckSubject& subject);
    void restoreSubject();
    void storeSubject();

    Context& context_;
    HeroLibrary library_;
    Checks checks_;
    PageModel pages_;
    PartyController party_;
    Combats combats_;
    ImportController importer_;
};

} // namespace alea::app
