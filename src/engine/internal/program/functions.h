#pragma once

#include "engine/internal/program/built_ins.h"

#include <map>
#include <set>
#include <unordered_map>

namespace alea::program {

/// A place in a body that learns only a little of a parameter.
struct Use {
    enum class Kind {
        /// `ROLL + 1`
        Sum,
        /// `other@ROLL`
        Positions,
        /// `ROLL op other`
        Compared,
        /// `[count other in ROLL]`
        Counted,
    };

    Kind kind = Kind::Sum;
    const Expression* other = nullptr;
    Operator op = Operator::Equal;
};

/// What a body does with variables, told from its text.
struct Outline {
    /// Those that it assigns, each with the first place.
    std::map<Slot, Span> assigned;
    /// These and the parameters.
    std::vector<Slot> changed;
    /// The caller's variables that it may read, itself or in the functions that it calls.
    std::vector<Slot> outer;
    /// The assigned ones whose value at the start of a run it may read.
    std::vector<Slot> leaking;
    /// For each parameter, all its uses; none if one of them may learn everything.
    std::vector<std::optional<std::vector<Use>>> uses;
};

struct Function {
    /// One of the two, or none if the signature means nothing yet.
    const BuiltIn* builtIn = nullptr;
    const Definition* definition = nullptr;
    std::vector<Type> types;
};

/// What each signature means at this point of a program.
class Functions {
public:
    Functions(const Syntax& syntax, Budget& budget);

    [[nodiscard]] const Function& operator[](Slot signature) const { return table_[signature]; }
    /// Tells whether that changed anything. No call may be open.
    bool define(const Definition& definition);
    [[nodiscard]] const Outline& outlineOf(const Definition& definition);
    [[nodiscard]] std::vector<std::string> knownSignatures() const;

private:
    /// The part of an outline that needs no look into other functions.
    struct Reading {
        Outline outline;
        /// Where they may not have been assigned yet.
        std::set<Slot> read;
        /// For each function that it calls, the variables that it has surely assigned by then.
        std::map<const Definition*, std::set<Slot>> calls;
    };

    class Reader;

    const Reading& readingOf(const Definition& definition);
    /// Whether a call may read the variable before anything assigns it.
    bool mayRead(const Definition& definition, Slot variable);

    const Syntax& syntax_;
    Budget& budget_;
    std::vector<Function> table_;
    std::map<const Definition*, Reading> readings_;
    std::unordered_map<const Definition*, Outline> outlines_;
    std::optional<Budget::Hold> hold_;
};

} // namespace alea::program
