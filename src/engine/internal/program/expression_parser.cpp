#include "engine/internal/program/cursor.h"
#include "engine/internal/program/limits.h"

#include <algorithm>
#include <array>

namespace alea::program {
namespace {

struct Spelling {
    std::u32string_view text;
    Operator op;
    /// Higher levels bind tighter.
    int level = 0;
};

constexpr auto kInfixes = std::to_array<Spelling>({
    {U"d", Operator::Dice, 6},
    {U"@", Operator::At, 5},
    {U"^", Operator::Power, 4},
    {U"*", Operator::Multiply, 3},
    {U"/", Operator::Divide, 3},
    {U"+", Operator::Add, 2},
    {U"-", Operator::Subtract, 2},
    {U"=", Operator::Equal, 1},
    {U"!=", Operator::Unequal, 1},
    {U"<", Operator::Less, 1},
    {U"<=", Operator::AtMost, 1},
    {U">", Operator::Greater, 1},
    {U">=", Operator::AtLeast, 1},
    {U"&", Operator::And, 0},
    {U"|", Operator::Or, 0},
});

constexpr auto kPrefixes = std::to_array<Spelling>({
    {U"d", Operator::Dice},
    {U"-", Operator::Negate},
    {U"+", Operator::Add},
    {U"!", Operator::Not},
    {U"#", Operator::Length},
});

class ExpressionParser {
public:
    explicit ExpressionParser(Cursor& cursor) : cursor_(cursor) {}

    Expression chain(int lowestLevel = 0) {
        const Token& first = cursor_.peek();
        Expression left = operand();
        for (const Spelling* op = spelled(kInfixes); op != nullptr && op->level >= lowestLevel;) {
            Expression chained = around(Kind::Chain, std::move(left));
            for (const int level = op->level; op != nullptr && op->level == level;
                 op = spelled(kInfixes)) {
                chained.links.push_back({op->op, cursor_.next().span()});
                chained.operands.push_back(chain(level + 1));
            }
            left = finished(std::move(chained), first);
        }
        return left;
    }

private:
    using Kind = Expression::Kind;

    [[nodiscard]] const Spelling* spelled(std::span<const Spelling> spellings) const {
        const auto found = std::ranges::find(spellings, cursor_.peek().text, &Spelling::text);
        return found == spellings.end() ? nullptr : &*found;
    }

    static Expression around(Kind kind, Expression first) {
        Expression outer{.kind = kind, .span = {}};
        outer.operands.push_back(std::move(first));
        return outer;
    }

    /// Gives it its span, and tells whether it is constant. `@` depends on the position order.
    [[nodiscard]] Expression finished(Expression whole, const Token& first) const {
        whole.span = cursor_.since(first);
        whole.isConstant = whole.kind != Kind::Variable && whole.kind != Kind::Call &&
                           whole.kind != Kind::Formula &&
                           (whole.links.empty() || whole.links[0].op != Operator::At) &&
                           std::ranges::all_of(whole.operands, &Expression::isConstant);
        return whole;
    }

    Expression operand() {
        const Cursor::Level level(cursor_);
        const Token& first = cursor_.peek();
        if (cursor_.take(U"(")) {
            Expression inner = chain();
            cursor_.close(first, U")");
            return inner;
        }
        return finished(unbracketed(), first);
    }

    Expression unbracketed() {
        if (const Spelling* prefix = spelled(kPrefixes)) {
            const Span span = cursor_.next().span();
            Expression prefixed = around(Kind::Prefix, operand());
            prefixed.links.push_back({prefix->op, span});
            return prefixed;
        }
        if (cursor_.at(Token::Kind::Number)) {
            return number();
        }
        if (cursor_.at(Token::Kind::Variable)) {
            return {.kind = Kind::Variable, .span = {}, .slot = cursor_.takeVariable()};
        }
        if (atFormula()) {
            cursor_.next();
            std::vector<Phrase>& formulas = cursor_.syntax.formulas;
            formulas.push_back(cursor_.takePhrase());
            return {.kind = Kind::Formula, .span = {}, .slot = formulas.size() - 1};
        }
        if (cursor_.at(U"legacy")) {
            failAt(cursor_.peek().span(), say::kLegacy);
        }
        if (!cursor_.at(U"{") && !cursor_.at(U"[")) {
            cursor_.refuse(say::kExpectedValue);
        }
        return cursor_.at(U"{") ? sequence() : call();
    }

    [[nodiscard]] bool atFormula() const {
        return cursor_.at(U"formula") && cursor_.peek(1).kind == Token::Kind::Text;
    }

    Expression number() {
        const Token& digits = cursor_.next();
        Outcome value = 0;
        kernel::placedAt(digits.span(), [&] {
            for (const char32_t digit : digits.text) {
                value = kernel::narrowed(kernel::Wide{value} * 10 + (digit - '0'));
            }
        });
        return {.span = {}, .number = value};
    }

    Expression sequence() {
        const Token& opening = cursor_.next();
        Expression whole{.kind = Kind::Sequence, .span = {}};
        for (bool more = !cursor_.at(U"}"); more; more = cursor_.take(U",")) {
            const Token& first = cursor_.peek();
            Expression part = chain();
            if (cursor_.take(U".")) {
                cursor_.expect(U".");
                part = joined(Kind::Range, std::move(part), first);
            }
            if (cursor_.take(U":")) {
                part = joined(Kind::Repeat, std::move(part), first);
            }
            whole.operands.push_back(std::move(part));
        }
        cursor_.close(opening, U"}");
        return whole;
    }

    Expression joined(Kind kind, Expression left, const Token& first) {
        Expression pair = around(kind, std::move(left));
        pair.operands.push_back(chain());
        return finished(std::move(pair), first);
    }

    Expression call() {
        const Token& opening = cursor_.next();
        Expression whole{.kind = Kind::Call, .span = {}};
        std::string words;
        while (!cursor_.at(U"]") && !cursor_.at(Token::Kind::End)) {
            words += words.empty() ? "" : " ";
            if (cursor_.at(Token::Kind::Word) && !cursor_.at(U"d") && !cursor_.at(U"legacy") &&
                !atFormula()) {
                words += bytesOf(cursor_.next().text);
            } else if (cursor_.at(U"}") || cursor_.at(U")") || cursor_.at(U":")) {
                failAt(opening.span(), say::kNeverClosed, {std::string("[")});
            } else {
                words += '?';
                whole.operands.push_back(chain());
            }
        }
        cursor_.close(opening, U"]");
        whole.slot = cursor_.signature(words);
        return whole;
    }

    Cursor& cursor_;
};

} // namespace

Expression parseExpression(Cursor& cursor) {
    return ExpressionParser(cursor).chain();
}

} // namespace alea::program
