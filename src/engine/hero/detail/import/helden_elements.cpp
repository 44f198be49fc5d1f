#include "engine/hero/detail/import/helden_elements.h"

#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/loose_values.h"
#include "engine/internal/decoding.h"
#include "engine/io/detail/messages.h"

namespace alea::hero::detail {

std::string_view nameOf(pugi::xml_node element) {
    return trimmed(element.attribute("name").value());
}

std::string looseText(pugi::xml_node element, const char* attribute,
                      std::vector<Message>& warnings) {
    const std::string_view value = trimmed(element.attribute(attribute).value());
    if (!internal::isUtf8(value)) {
        warnings.push_back(oddValue(std::string(element.name()) + '.' + attribute, "?"));
        return {};
    }
    return std::string(value);
}

std::optional<int> looseNumber(pugi::xml_node element, const char* attribute, Range range,
                               std::vector<Message>& warnings) {
    const std::string_view name = nameOf(element);
    const std::string entry(!name.empty() && internal::isUtf8(name) ? name : element.name());
    return looseInteger(entry + '.' + attribute, looseText(element, attribute, warnings), range,
                        warnings);
}

pugi::xml_node HeldenElements::basic(const char* element) const {
    const pugi::xml_node found = held_.child("basis").child(element);
    return found ? found : held_.child(element);
}

std::vector<pugi::xml_node> HeldenElements::all(ElementKind kind) const {
    std::vector<pugi::xml_node> elements;
    for (const pugi::xml_node parent : {held_, held_.child(kind.list)}) {
        const auto children = parent.children(kind.element);
        elements.insert(elements.end(), children.begin(), children.end());
    }
    return elements;
}

pugi::xml_node HeldenElements::find(ElementKind kind, std::string_view name) const {
    const auto elements = all(kind);
    const auto found = std::ranges::find(elements, name, nameOf);
    return found == elements.end() ? pugi::xml_node() : *found;
}

std::string HeldenElements::text(pugi::xml_node element, const char* attribute) {
    const std::string_view value = trimmed(element.attribute(attribute).value());
    // A character reference can stand for something that is no character.
    if (!internal::isUtf8(value)) {
        reject({msg::kBadField, {std::string(element.name()) + '.' + attribute}});
        return {};
    }
    return std::string(value);
}

int HeldenElements::number(pugi::xml_node element, const char* attribute) {
    const Message what(msg::kFieldName, {text(element, "name") + '.' + attribute});
    const auto value = parseInteger(what, text(element, attribute), kPlausibleRange);
    if (!value) {
        reject(value.error());
    }
    return value.value_or(0);
}

int HeldenElements::numberOrZero(pugi::xml_node element, const char* attribute) {
    return text(element, attribute).empty() ? 0 : number(element, attribute);
}

void HeldenElements::reject(Message error) {
    if (!error_) {
        error_ = std::move(error);
    }
}

} // namespace alea::hero::detail
