#include "app/sheet/sheet.h"

#include "app/common/context.h"
#include "app/sheet/hero_text.h"

namespace alea::app {
namespace {

/// A talent's id, an attribute's German abbreviation, or nothing for a free check.
constexpr QLatin1String kSubjectKey("sheet/subject");

std::string storedName(dsa::Attribute attribute) {
    return std::string(hero::abbreviation(attribute, hero::Language::German));
}

} // namespace

Sheet::Sheet(Context& context)
    : context_(context), library_(context), checks_(context, library_), pages_(library_),
      party_(context, library_), combats_(context, checks_.play, party_), importer_(library_) {
    connect(&checks_.form, &CheckForm::situationChanged, this,
            [this] { pages_.setSituation(checks_.form.situation()); });
    pages_.setSituation(checks_.form.situation());
    restoreSubject();
}

Sheet::~Sheet() {
    closeParty();
    storeSubject();
}

void Sheet::openParty() {
    if (party_.isOpen()) {
        return;
    }
    const hero::Talent* talent = checks_.form.talent();
    const auto* attribute = std::get_if<dsa::Attribute>(&checks_.form.subject());
    if (talent != nullptr && !talent->combat) {
        party_.open(talent->id);
    } else {
        party_.open(attribute == nullptr ? kAttributes.front() : *attribute);
    }
}

void Sheet::closeParty() {
    if (party_.isOpen()) {
        party_.close();
        select(party_.result().subject);
    }
}

void Sheet::select(const hero::CheckSubject& subject) {
    if (const auto* attribute = std::get_if<dsa::Attribute>(&subject)) {
        checks_.form.select(*attribute);
    } else if (const auto* talent = hero::talentWithId(hero(), std::get<std::string>(subject))) {
        checks_.form.select(talent->id);
    }
}

void Sheet::restoreSubject() {
    const QVariant stored = context_.settings().value(kSubjectKey);
    if (!stored.isValid()) {
        return;
    }
    const std::string name = stored.toString().toStdString();
    const auto* attribute = std::ranges::find(kAttributes, name, storedName);
    if (name.empty()) {
        checks_.form.select(FreeCheck());
    } else {
        select(attribute == kAttributes.end() ? hero::CheckSubject(name) : *attribute);
    }
}

void Sheet::storeSubject() {
    std::string name;
    if (const auto* attribute = std::get_if<dsa::Attribute>(&checks_.form.subject())) {
        name = storedName(*attribute);
    } else if (const hero::Talent* talent = checks_.form.talent()) {
        name = talent->id;
    }
    if (std::holds_alternative<BadTrait>(checks_.form.subject())) {
        // It has no name that lasts.
        context_.settings().remove(kSubjectKey);
        return;
    }
    context_.settings().setValue(kSubjectKey, QString::fromStdString(name));
}

} // namespace alea::app
