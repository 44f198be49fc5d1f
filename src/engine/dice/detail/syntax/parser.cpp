#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/anydice.h"
#include "engine/dice/detail/syntax/group_parser.h"
#include "engine/dice/detail/syntax/lookalikes.h"
#include "engine/dice/detail/syntax/modifier_parser.h"
#include "engine/dice/detail/syntax/square_brackets.h"
#include "engine/dice/detail/syntax/surroundings.h"
#include "engine/dice/detail/syntax/syntax.h"
#include "engine/dice/detail/syntax/term_parser.h"

#include <array>
#include <utility>

namespace alea::dice::detail {
namespace {

struct Function {
    std::u32string_view name;
    /// 0 stands for two or more.
    std::size_t arguments;
    /// A rounding, Min, Max or the form of the node.
    std::variant<Operator, Unary, Choice, Repeat> meaning;
};

constexpr auto kFunctions = std::to_array<Function>({
    {U"floor", 1, Operator::DivideDown},
    {U"ceil", 1, Operator::DivideUp},
    {U"round", 1, Operator::DivideNearest},
    {U"trunc", 1, Operator::DivideToZero},
    {U"min", 0, Operator::Min},
    {U"max", 0, Operator::Max},
    {U"abs", 1, Unary::Absolute},
    {U"if", 3, Choice{}},
    {U"repeat", 2, Repeat{}},
});

const Function* functionNamed(std::u32string_view word) {
    const auto* const found = std::ranges::find(kFunctions, word, &Function::name);
    return found == kFunctions.end() ? nullptr : found;
}

bool isKeyword(std::u32string_view word) {
    return word == U"let" || word == U"in" || word == U"or" || word == U"and" || word == U"not";
}

/// Recursive descent, with one function for each level of precedence. Each leaves the cursor
/// right behind what it read, so that the caller can tell what touches it.
class Parser {
public:
    Parser(std::string_view text, const ParseOptions& options)
        : state_{Scanner(text, options), [this] { return bracketed(); }}, scanner_(state_.scanner) {
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;

    /// All but the text and the options.
    Syntax parseAll();
    [[nodiscard]] std::u32string_view plainText() const { return scanner_.all(); }

private:
    using Level = Node (Parser::*)();

    Node expression();
    Node disjunction();
    Node conjunction();
    Node negation();
    Node comparison();
    Node sum();
    Node product();
    Node signedValue();
    Node value();
    Node bracketed();
    Node named();
    Node call(const Function& function);
    Node group();
    Node diceAfter(Node count);
    Node rerolled(Node total);

    template <typename TakeOperator>
    Node chain(Level operand, TakeOperator takeOperator);
    Node nested(Level level, std::size_t opener);
    std::vector<Node> list(std::size_t opener, std::u32string_view closer);
    void close(std::u32string_view closer);
    void refuseSecondValue();
    void noteSwappedRepeat(const Node& repeat);
    void setRounding(Node& argument, Operator rounding, std::size_t earlierDivisions, Span name);
    Node make(Node::Form form, std::vector<Node> operands, std::size_t start);
    std::size_t nextStart();

    /// The latest `[[/r …]]`.
    struct InlineCommand {
        Span whole;
        Span body;
    };

    ParseState state_;
    Scanner& scanner_;
    InlineCommand command_;
    /// The names of the enclosing lets, by slot.
    std::vector<std::u32string_view> names_;
    /// Each `/` that no rounding function has claimed.
    std::vector<Span> divisions_;
    std::int64_t nesting_ = 0;
};

Syntax Parser::parseAll() {
    skipCommand(scanner_);
    if (scanner_.atEnd() || scanner_.peek() == '#') {
        failAt(scanner_.here(), say::kEmpty);
    }
    const std::size_t start = scanner_.position();
    Node root = expression();
    Span body = scanner_.since(start);
    if (body == command_.whole) {
        body = command_.body;
        root.span = body;
    }
    skipRemarks(state_, root, false);
    refuseSecondValue();
    if (!scanner_.atEnd()) {
        failAt(scanner_.here(), say::kUnexpected, {scanner_.written(scanner_.here())});
    }
    noteRoundedQuotient(root, state_.slips);
    noteLogicOnTotals(root, state_.slips);
    noteTellingLabels(scanner_, state_.slips);
    return {{}, {}, std::move(root), std::move(state_.slips), body};
}

Node Parser::expression() {
    const std::size_t start = nextStart();
    if (!scanner_.takeWord(U"let")) {
        return disjunction();
    }
    scanner_.skipSpace();
    const std::u32string_view word = scanner_.word();
    const Name name{scanner_.written(scanner_.here()), names_.size()};
    if (word.empty()) {
        failAt(scanner_.here(), say::kNameExpected);
    }
    if (isKeyword(word) || functionNamed(word) || word == U"d" || word == U"w" || word == U"df") {
        failAt(scanner_.here(), say::kReservedName, {name.text});
    }
    scanner_.take(word);
    scanner_.expect(U"=");
    Node roll = nested(&Parser::expression, start);
    skipLabels(scanner_);
    scanner_.expect(U"in");
    names_.push_back(word);
    Node body = nested(&Parser::expression, start);
    names_.pop_back();
    return make(Let{name}, operandsOf(std::move(roll), std::move(body)), start);
}

Node Parser::disjunction() {
    return chain(&Parser::conjunction, [this] {
        return scanner_.takeWord(U"or") ? std::optional(Operator::Or) : std::nullopt;
    });
}

Node Parser::conjunction() {
    return chain(&Parser::negation, [this] {
        return scanner_.takeWord(U"and") ? std::optional(Operator::And) : std::nullopt;
    });
}

Node Parser::negation() {
    const std::size_t start = nextStart();
    if (!scanner_.takeWord(U"not")) {
        return comparison();
    }
    return make(Unary::Not, operandsOf(nested(&Parser::negation, start)), start);
}

Node Parser::comparison() {
    return chain(&Parser::sum, [this, compared = false]() mutable {
        const std::size_t start = scanner_.position();
        const std::optional<Operator> op = scanner_.takeComparison();
        if (op && std::exchange(compared, true)) {
            failAt(scanner_.since(start), say::kChainedComparison);
        }
        return op;
    });
}

Node Parser::sum() {
    return chain(&Parser::product, [this]() -> std::optional<Operator> {
        if (scanner_.take(U"+")) {
            return Operator::Add;
        }
        return scanner_.take(U"-") ? std::optional(Operator::Subtract) : std::nullopt;
    });
}

Node Parser::product() {
    return chain(&Parser::signedValue, [this]() -> std::optional<Operator> {
        if (scanner_.take(U"/")) {
            divisions_.push_back(scanner_.since(scanner_.position() - 1));
            return Operator::DivideDown;
        }
        return scanner_.take(U"*") ? std::optional(Operator::Multiply) : std::nullopt;
    });
}

Node Parser::signedValue() {
    const std::size_t start = nextStart();
    if (scanner_.take(U"+")) {
        return nested(&Parser::signedValue, start);
    }
    if (!scanner_.take(U"-")) {
        return value();
    }
    Node operand = nested(&Parser::signedValue, start);
    if (const auto* number = operand.as<Number>(); number != nullptr && number->value >= 0) {
        return make(Number{-number->value}, {}, start);
    }
    return make(Unary::Negate, operandsOf(std::move(operand)), start);
}

Node Parser::value() {
    const std::size_t start = scanner_.position();
    if (const std::optional<Outcome> number = scanner_.takeDigits()) {
        return diceAfter(make(Number{*number}, {}, start));
    }
    if (scanner_.atBrackets()) {
        Node inner = bracketed();
        return atCountedDice(scanner_) ? diceAfter(std::move(inner)) : rerolled(std::move(inner));
    }
    refuseSquareBracket(scanner_);
    if (scanner_.peek() == '{') {
        return group();
    }
    if (scanner_.atEnd()) {
        failAt(scanner_.here(), say::kEndsEarly);
    }
    return named();
}

Node Parser::bracketed() {
    const std::size_t start = scanner_.position();
    const bool round = scanner_.take(U"(");
    const bool commanded = !round && scanner_.take(U"[[") && skipCommand(scanner_);
    const std::size_t first = nextStart();
    Node inner = nested(&Parser::expression, start);
    const Span body = scanner_.since(first);
    if (!round) {
        skipRemarks(state_, inner, true);
    }
    close(round ? U")" : U"]]");
    inner.span = scanner_.since(start);
    if (commanded) {
        command_ = {inner.span, body};
    }
    return inner;
}

Node Parser::named() {
    const Span span = scanner_.here();
    const std::u32string_view word = scanner_.word();
    for (std::size_t slot = names_.size(); slot-- > 0;) {
        if (names_[slot] == word) {
            scanner_.take(word);
            return {Name{scanner_.written(span), slot}, {}, span, std::uint64_t{1} << slot};
        }
    }
    if (const Function* function = functionNamed(word)) {
        return rerolled(call(*function));
    }
    if (const std::optional<Outcome> number = scanner_.parameterAtWord()) {
        scanner_.take(word);
        ++state_.parameterUses;
        return make(Number{*number}, {}, span.start);
    }
    if (atDice(scanner_)) {
        return diceAfter(make(Number{1}, {}, span.start));
    }
    refuseDropLetter(scanner_);
    failAt(span,
           word == U"let" || word == U"not"  ? say::kNeedsBrackets
           : word.empty() || isKeyword(word) ? say::kValueExpected
                                             : say::kUnknownName,
           {scanner_.written(span)});
}

Node Parser::call(const Function& function) {
    const Span name = scanner_.here();
    const std::size_t earlierDivisions = divisions_.size();
    scanner_.take(function.name);
    scanner_.expect(U"(");
    std::vector<Node> arguments = list(name.start, U")");
    if (function.arguments == 0 && arguments.size() < 2) {
        failAt(name, say::kTwoOrMore, {scanner_.written(name)});
    }
    if (function.arguments != 0 && arguments.size() != function.arguments) {
        throw Refusal{Message(say::kArgumentCount, {scanner_.written(name)})
                          .withCount(static_cast<std::int64_t>(function.arguments))
                          .at(name)};
    }
    if (const auto* op = std::get_if<Operator>(&function.meaning); op && isDivision(*op)) {
        setRounding(arguments.front(), *op, earlierDivisions, name);
        arguments.front().span = scanner_.since(name.start);
        return std::move(arguments.front());
    }
    const auto formOf = [&]<typename Meaning>(Meaning meaning) -> Node::Form {
        if constexpr (std::is_same_v<Meaning, Operator>) {
            return Chain{std::vector(arguments.size() - 1, meaning)};
        } else {
            return meaning;
        }
    };
    Node::Form form = std::visit(formOf, function.meaning);
    Node node = make(std::move(form), std::move(arguments), name.start);
    if (node.as<Repeat>()) {
        noteSwappedRepeat(node);
    }
    return node;
}

/// Other tools take the dice first.
void Parser::noteSwappedRepeat(const Node& repeat) {
    const Node& count = repeat.operands[0];
    const Node& each = repeat.operands[1];
    if (count.holdsDice() && each.as<Number>()) {
        state_.slips.push_back(
            Message(say::kNoteRepeat, {scanner_.written(count.span), scanner_.written(each.span)})
                .at(repeat.span));
    }
}

void Parser::setRounding(Node& argument, Operator rounding, std::size_t earlierDivisions,
                         Span name) {
    if (divisions_.size() == earlierDivisions) {
        return; // A whole number needs no rounding.
    }
    auto* const links = std::get_if<Chain>(&argument.form);
    const bool outermost = links != nullptr && isDivision(links->operators.back()) &&
                           divisions_.size() == earlierDivisions + 1 &&
                           divisions_.back().start < argument.operands.back().span.start;
    const Span before = outermost ? argument.operands.end()[-2].span : Span{};
    if (!outermost || divisions_.back().start < before.start + before.length) {
        failAt(divisions_[earlierDivisions], say::kInnerDivision, {scanner_.written(name)});
    }
    links->operators.back() = rounding;
    links->rounded = true;
    divisions_.pop_back();
}

Node Parser::group() {
    const std::size_t start = scanner_.position();
    scanner_.take(U"{");
    const int earlierUses = state_.parameterUses;
    std::vector<Node> members = list(start, U"}");
    return parseGroup(state_, start, std::move(members), state_.parameterUses > earlierUses);
}

/// The dice that `count` counts, if they follow; otherwise `count` itself.
Node Parser::diceAfter(Node count) {
    return atCountedDice(scanner_) ? parseDiceTerm(state_, std::move(count)) : std::move(count);
}

/// The same for the re-roll of a total in brackets.
Node Parser::rerolled(Node total) {
    std::optional<Reroll> reroll = parseTotalReroll(state_);
    if (!reroll) {
        return total;
    }
    const std::size_t start = total.span.start;
    return make(RerolledTotal{std::move(*reroll), scanner_.written(scanner_.since(start))},
                operandsOf(std::move(total)), start);
}

template <typename TakeOperator>
Node Parser::chain(Level operand, TakeOperator takeOperator) {
    const std::size_t start = nextStart();
    Node first = (this->*operand)();
    Chain links;
    std::vector<Node> operands;
    while (true) {
        const std::size_t end = scanner_.position();
        skipLabels(scanner_);
        const std::optional<Operator> op = takeOperator();
        if (!op) {
            scanner_.moveTo(end);
            break;
        }
        links.operators.push_back(*op);
        operands.push_back((this->*operand)());
    }
    if (operands.empty()) {
        return first;
    }
    operands.insert(operands.begin(), std::move(first));
    return make(std::move(links), std::move(operands), start);
}

Node Parser::nested(Level level, std::size_t opener) {
    if (++nesting_ > kMaxNesting) {
        failAt({opener, 1}, say::kTooNested, {kMaxNesting});
    }
    Node node = (this->*level)();
    --nesting_;
    return node;
}

std::vector<Node> Parser::list(std::size_t opener, std::u32string_view closer) {
    std::vector<Node> items;
    do {
        items.push_back(nested(&Parser::expression, opener));
        skipLabels(scanner_);
    } while (scanner_.takeAfterSpace(U","));
    close(closer);
    return items;
}

void Parser::close(std::u32string_view closer) {
    refuseSecondValue();
    scanner_.expect(closer);
}

void Parser::refuseSecondValue() {
    skipLabels(scanner_);
    const std::u32string_view word = scanner_.word();
    if (scanner_.atDigit() || scanner_.atBrackets() || scanner_.peek() == '{' ||
        (!word.empty() && !isKeyword(word))) {
        failAt(scanner_.here(), say::kOperatorExpected, {scanner_.written(scanner_.here())});
    }
}

Node Parser::make(Node::Form form, std::vector<Node> operands, std::size_t start) {
    return Node::over(std::move(form), std::move(operands), scanner_.since(start));
}

std::size_t Parser::nextStart() {
    scanner_.skipSpace();
    return scanner_.position();
}

bool isPlainFormula(const std::string& text) {
    try {
        const ParseOptions options;
        return Parser(text, options).parseAll().slips.empty();
    } catch (const Refusal&) {
        return false;
    }
}

/// What is wrong with an AnyDice program as a formula would only mislead.
void refuseAnyDice(std::u32string_view text, const Message& cause) {
    const std::optional<Span> place =
        cause.is(say::kAnyDice) ? cause.span() : findAnyDiceWord(text);
    if (!place) {
        return;
    }
    if (const auto spelling = respelledAnyDice(text); spelling && isPlainFormula(*spelling)) {
        failAt(*place, say::kAnyDiceRespelled, {*spelling});
    }
    failAt(*place, say::kAnyDice);
}

} // namespace

Syntax parseSyntax(std::string_view text, const ParseOptions& options) {
    Parser parser(text, options);
    try {
        Syntax syntax = parser.parseAll();
        syntax.text = text;
        syntax.options = options;
        return syntax;
    } catch (const Refusal& refusal) {
        refuseAnyDice(parser.plainText(), refusal.cause);
        throw;
    }
}

} // namespace alea::dice::detail
