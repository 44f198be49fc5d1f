#include "engine/internal/program/functions.h"

#include <algorithm>

namespace alea::program {
namespace {

/// Of an entry in a std::set.
constexpr double kEntryWork = 50;
constexpr double kEntryBytes = 48;

/// The operator that says the same with its sides swapped.
Operator mirrored(Operator comparison) {
    using enum Operator;
    switch (comparison) {
    case Less:
        return Greater;
    case AtMost:
        return AtLeast;
    case Greater:
        return Less;
    case AtLeast:
        return AtMost;
    default:
        return comparison;
    }
}

bool hasParameter(const Definition& definition, Slot variable) {
    return std::ranges::find(definition.parameters, variable) != definition.parameters.end();
}

} // namespace

class Functions::Reader {
public:
    Reader(Functions& functions, const Definition& definition) : functions_(functions) {
        Outline& outline = reading_.outline;
        outline.uses.assign(definition.types.size(), std::vector<Use>());
        for (std::size_t i = 0; i < definition.types.size(); ++i) {
            if (const auto slot = definition.parameters[i]) {
                parameters_[*slot] = {i, definition.types[i]};
                outline.changed.push_back(*slot);
            }
        }
        read(definition.body);
        for (const auto& [slot, span] : outline.assigned) {
            if (parameters_.contains(slot)) {
                outline.uses[parameters_[slot].first].reset();
            } else {
                outline.changed.push_back(slot);
            }
        }
    }

    Reading take() { return std::move(reading_); }

private:
    using Kind = Expression::Kind;

    /// What a block assigns is sure only within it.
    void read(const Block& block, const Statement* loop = nullptr) {
        std::vector<Slot> added;
        const auto assign = [&](const Statement& statement) {
            reading_.outline.assigned.emplace(statement.slot, statement.span);
            if (sure_.insert(statement.slot).second) {
                added.push_back(statement.slot);
            }
        };
        if (loop != nullptr) {
            assign(*loop);
        }
        for (const Statement& statement : block) {
            for (const Expression& value : statement.values) {
                // The result of an expansion is summed.
                const bool isResult = statement.kind == Statement::Kind::Result;
                read(value, isResult ? std::optional(Use{}) : std::nullopt);
            }
            for (const Block& inner : statement.blocks) {
                read(inner, statement.kind == Statement::Kind::Loop ? &statement : nullptr);
            }
            if (statement.kind == Statement::Kind::Assign) {
                assign(statement);
            }
        }
        for (const Slot slot : added) {
            sure_.erase(slot);
        }
    }

    /// `use` tells what is learnt of the expression, should it be a parameter.
    void read(const Expression& expression, const std::optional<Use>& use) {
        functions_.budget_.spend(2 * kEntryWork);
        if (expression.kind == Kind::Variable) {
            readVariable(expression.slot, use);
        } else if (expression.kind == Kind::Formula) {
            for (const Phrase::Piece& piece : functions_.syntax_.formulas[expression.slot].pieces) {
                if (piece.variable) {
                    readVariable(*piece.variable, std::nullopt);
                }
            }
        } else if (expression.kind == Kind::Call) {
            noteCall(functions_[expression.slot].definition);
        }
        for (std::size_t i = 0; i < expression.operands.size(); ++i) {
            read(expression.operands[i], useOfOperand(expression, i));
        }
    }

    void readVariable(Slot slot, const std::optional<Use>& use) {
        if (!sure_.contains(slot)) {
            reading_.read.insert(slot);
        }
        const auto parameter = parameters_.find(slot);
        if (parameter == parameters_.end()) {
            return;
        }
        auto& uses = reading_.outline.uses[parameter->second.first];
        // Of a number, only a comparison learns less than everything.
        const bool isNumber = parameter->second.second == Type::Number;
        if (!use || (isNumber && use->kind != Use::Kind::Compared)) {
            uses.reset();
        } else if (uses) {
            uses->push_back(*use);
        }
    }

    void noteCall(const Definition* callee) {
        if (callee == nullptr) {
            return;
        }
        const auto size = static_cast<double>(sure_.size());
        functions_.budget_.spend(size * kEntryWork);
        const auto [entry, isNew] = reading_.calls.try_emplace(callee, sure_);
        functions_.hold_->add(isNew ? size * kEntryBytes : 0);
        std::erase_if(entry->second, [&](Slot slot) { return !sure_.contains(slot); });
    }

    [[nodiscard]] std::optional<Use> useOfOperand(const Expression& whole, std::size_t i) const {
        if (whole.kind == Kind::Call) {
            const BuiltIn* builtIn = functions_[whole.slot].builtIn;
            const std::string_view header = builtIn != nullptr ? builtIn->header : "";
            if (i == 1 && header.starts_with("count ")) {
                return Use{Use::Kind::Counted, &whole.operands.front()};
            }
            // Unlike `count`, it sums a sequence that it is to look for.
            if (i == 0 && header.contains(" contains ")) {
                return Use{Use::Kind::Compared, &whole.operands.back(), Operator::Equal};
            }
            return std::nullopt;
        }
        if (whole.kind == Kind::Prefix) {
            const Operator op = whole.links[0].op;
            if (op == Operator::Length) {
                return Use{Use::Kind::Positions};
            }
            return op == Operator::Negate || op == Operator::Not ? std::optional(Use{})
                                                                 : std::nullopt;
        }
        return whole.kind == Kind::Chain ? useInChain(whole, i) : std::nullopt;
    }

    [[nodiscard]] static std::optional<Use> useInChain(const Expression& chain, std::size_t i) {
        const Operator op = chain.links[i == 0 ? 0 : i - 1].op;
        const Expression& first = chain.operands[0];
        if (isComparison(op) && i <= 1) {
            return Use{Use::Kind::Compared, &chain.operands[1 - i], i == 0 ? op : mirrored(op)};
        }
        if (op == Operator::At && i == 1) {
            return Use{Use::Kind::Positions, &first};
        }
        if (isComparison(op) || op == Operator::At || op == Operator::Dice) {
            return std::nullopt;
        }
        // After the empty die, these two hand on a sequence as it is.
        const bool handsOn = i > 0 && (op == Operator::Add || op == Operator::Or);
        const bool startsWithNumber = first.kind == Kind::Number && op == Operator::Add;
        return handsOn && !startsWithNumber ? std::nullopt : std::optional(Use{});
    }

    Functions& functions_;
    Reading reading_;
    std::map<Slot, std::pair<std::size_t, Type>> parameters_;
    /// What the body has surely assigned at this point.
    std::set<Slot> sure_;
};

Functions::Functions(const Syntax& syntax, Budget& budget)
    : syntax_(syntax), budget_(budget), table_(syntax.signatures.size()),
      hold_(std::in_place, budget) {
    for (const BuiltIn& builtIn : table_.empty() ? std::span<const BuiltIn>() : builtIns()) {
        const auto found = std::ranges::find(syntax.signatures, builtIn.signature());
        if (found != syntax.signatures.end()) {
            table_.begin()[found - syntax.signatures.begin()] = {&builtIn, nullptr,
                                                                 builtIn.types()};
        }
    }
}

bool Functions::define(const Definition& definition) {
    Function& function = table_[definition.signature];
    if (function.definition == &definition) {
        return false;
    }
    budget_.spend(static_cast<double>(definition.types.size()) * kItemWork);
    function = {nullptr, &definition, definition.types};
    readings_.clear();
    outlines_ = decltype(outlines_)();
    hold_.emplace(budget_);
    return true;
}

const Functions::Reading& Functions::readingOf(const Definition& definition) {
    const auto found = readings_.find(&definition);
    return found != readings_.end()
               ? found->second
               : readings_.emplace(&definition, Reader(*this, definition).take()).first->second;
}

bool Functions::mayRead(const Definition& definition, Slot variable) {
    std::vector waiting{&definition};
    std::set met{&definition};
    while (!waiting.empty()) {
        const Definition& next = *waiting.back();
        waiting.pop_back();
        const Reading& reading = readingOf(next);
        budget_.spend(static_cast<double>(1 + reading.calls.size()) * 2 * kEntryWork +
                      static_cast<double>(next.types.size()) * kItemWork);
        if (hasParameter(next, variable)) {
            continue;
        }
        if (reading.read.contains(variable)) {
            return true;
        }
        for (const auto& [callee, sure] : reading.calls) {
            if (!sure.contains(variable) && met.insert(callee).second) {
                waiting.push_back(callee);
            }
        }
    }
    return false;
}

const Outline& Functions::outlineOf(const Definition& definition) {
    if (const auto found = outlines_.find(&definition); found != outlines_.end()) {
        return found->second;
    }
    const Reading& own = readingOf(definition);
    std::set<Slot> readAnywhere;
    std::vector reached{&definition};
    std::set met{&definition};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Reading& reading = readingOf(*reached[i]);
        budget_.spend(static_cast<double>(reading.read.size() + reading.calls.size()) * kEntryWork);
        readAnywhere.insert(reading.read.begin(), reading.read.end());
        for (const auto& [callee, sure] : reading.calls) {
            if (met.insert(callee).second) {
                reached.push_back(callee);
            }
        }
    }
    Outline outline = own.outline;
    for (const Slot slot : readAnywhere) {
        const bool isPassedOn = std::ranges::any_of(own.calls, [&](const auto& call) {
            return !call.second.contains(slot) && mayRead(*call.first, slot);
        });
        const auto parameter = std::ranges::find(definition.parameters, slot);
        const bool isRead = isPassedOn || own.read.contains(slot);
        if (parameter == definition.parameters.end() && isRead) {
            outline.outer.push_back(slot);
        } else if (parameter != definition.parameters.end() && isPassedOn) {
            outline.uses.begin()[parameter - definition.parameters.begin()].reset();
        }
        if (isRead && outline.assigned.contains(slot)) {
            outline.leaking.push_back(slot);
        }
    }
    hold_->add(static_cast<double>(outline.outer.size() * sizeof(Slot)));
    return outlines_.emplace(&definition, std::move(outline)).first->second;
}

std::vector<std::string> Functions::knownSignatures() const {
    std::vector<std::string> known;
    for (Slot slot = 0; slot < table_.size(); ++slot) {
        if (table_[slot].definition != nullptr) {
            known.push_back(syntax_.signatures[slot]);
        }
    }
    std::ranges::transform(builtIns(), std::back_inserter(known), &BuiltIn::signature);
    return known;
}

} // namespace alea::program
