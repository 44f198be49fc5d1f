#pragma once

#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alea::hero::detail {

/// Up to Helden-Software 5.1.0 these elements are children of `held`; later, of their list.
struct ElementKind {
    const char* element;
    const char* list;
};

inline constexpr ElementKind kProperties{"eigenschaft", "eigenschaften"};
inline constexpr ElementKind kTalents{"talent", "talentliste"};
inline constexpr ElementKind kSpells{"zauber", "zauberliste"};
inline constexpr ElementKind kAdvantages{"vorteil", "vt"};
inline constexpr ElementKind kAbilities{"sonderfertigkeit", "sf"};
inline constexpr ElementKind kCombatValues{"kampfwerte", "kampf"};
inline constexpr ElementKind kEquipment{"heldenausruestung", "ausrüstungen"};
inline constexpr ElementKind kItems{"gegenstand", "gegenstände"};
inline constexpr ElementKind kCoins{"muenze", "geldboerse"};
inline constexpr ElementKind kAbilityRemarks{"sfInfos", "kommentare"};

[[nodiscard]] std::string_view nameOf(pugi::xml_node element);

/// For what a hero can do without: a bad value reads as none, and leaves a warning.
[[nodiscard]] std::string looseText(pugi::xml_node element, const char* attribute,
                                    std::vector<Message>& warnings);
[[nodiscard]] std::optional<int> looseNumber(pugi::xml_node element, const char* attribute,
                                             Range range, std::vector<Message>& warnings);

/// The elements of one `held`, in either layout. It never looks deeper: a pet has attributes too,
/// and a specialisation holds a `talent`. A bad value reads as a harmless one and leaves an error.
class HeldenElements {
public:
    explicit HeldenElements(pugi::xml_node held) : held_(held) {}

    [[nodiscard]] std::vector<pugi::xml_node> all(ElementKind kind) const;
    /// Empty if there is none of that name.
    [[nodiscard]] pugi::xml_node find(ElementKind kind, std::string_view name) const;
    /// An element of `basis`.
    [[nodiscard]] pugi::xml_node basic(const char* element) const;

    [[nodiscard]] std::string text(pugi::xml_node element, const char* attribute);
    [[nodiscard]] int number(pugi::xml_node element, const char* attribute);
    [[nodiscard]] int numberOrZero(pugi::xml_node element, const char* attribute);

    /// The first error stays.
    void reject(Message error);
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }

private:
    pugi::xml_node held_;
    std::optional<Message> error_;
};

} // namespace alea::hero::detail
