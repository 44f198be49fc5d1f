#include "engine/internal/program/cursor.h"
#include "engine/internal/program/limits.h"

#include <unordered_set>
#include <utility>

namespace alea::program {
namespace {

class StatementParser {
public:
    explicit StatementParser(std::u32string_view text) : cursor_(text) {}

    Syntax program() {
        while (!cursor_.at(Token::Kind::End)) {
            cursor_.syntax.statements.push_back(statement());
        }
        return std::move(cursor_.syntax);
    }

private:
    using Kind = Statement::Kind;

    Statement statement() {
        const Token& first = cursor_.peek();
        Statement parsed{.span = first.span()};
        if (inFunction_ &&
            (cursor_.at(U"output") || cursor_.at(U"set") || cursor_.at(U"function"))) {
            failAt(first.span(), say::kNotInFunction, {bytesOf(first.text)});
        }
        if (cursor_.at(Token::Kind::Variable) && cursor_.peek(1).text == U":") {
            parsed.slot = cursor_.takeVariable();
            cursor_.next();
            addValue(parsed);
        } else if (cursor_.take(U"output")) {
            output(parsed);
        } else if (cursor_.take(U"if")) {
            branches(parsed);
        } else if (cursor_.take(U"loop")) {
            loop(parsed);
        } else if (cursor_.take(U"set")) {
            setting(parsed);
        } else if (cursor_.take(U"function")) {
            definition(parsed);
        } else if (cursor_.take(U"result")) {
            result(parsed);
        } else {
            cursor_.refuse(say::kExpectedStatement, {bytesOf(first.text.substr(0, 40))});
        }
        return parsed;
    }

    Block block() {
        const Cursor::Level level(cursor_);
        const Token& opening = cursor_.peek();
        cursor_.expect(U"{");
        Block statements;
        while (!cursor_.at(U"}") && !cursor_.at(Token::Kind::End)) {
            statements.push_back(statement());
            if (statements.size() > 1 && statements[statements.size() - 2].kind == Kind::Result) {
                failAt(statements.back().span, say::kResultNotLast);
            }
        }
        cursor_.close(opening, U"}");
        return statements;
    }

    void addValue(Statement& parsed) {
        parsed.values.push_back(parseExpression(cursor_));
        if (inFunction_ || inLoop_) {
            giveMemos(parsed.values.back());
        }
    }

    void giveMemos(Expression& expression) {
        using enum Expression::Kind;
        const bool isValue = expression.kind != Range && expression.kind != Repeat;
        if (expression.isConstant && isValue && expression.kind != Number) {
            expression.memo = cursor_.syntax.memos++;
            return;
        }
        for (Expression& operand : expression.operands) {
            giveMemos(operand);
        }
    }

    void output(Statement& parsed) {
        parsed.kind = Kind::Output;
        addValue(parsed);
        if (cursor_.take(U"named")) {
            parsed.name = cursor_.takePhrase();
        }
        if (cursor_.take(U"labelled")) {
            parsed.text = cursor_.takePhrase();
        }
    }

    void branches(Statement& parsed) {
        parsed.kind = Kind::If;
        do {
            addValue(parsed);
            parsed.blocks.push_back(block());
            if (!cursor_.take(U"else")) {
                return;
            }
        } while (cursor_.take(U"if"));
        parsed.blocks.push_back(block());
    }

    void loop(Statement& parsed) {
        parsed.kind = Kind::Loop;
        parsed.slot = cursor_.takeVariable();
        cursor_.expect(U"over");
        addValue(parsed);
        const bool wasInLoop = std::exchange(inLoop_, true);
        parsed.blocks.push_back(block());
        inLoop_ = wasInLoop;
    }

    void setting(Statement& parsed) {
        parsed.kind = Kind::Set;
        parsed.name = cursor_.takePhrase();
        cursor_.expect(U"to");
        if (cursor_.at(Token::Kind::Text)) {
            parsed.text = cursor_.takePhrase();
        } else {
            addValue(parsed);
        }
    }

    void result(Statement& parsed) {
        parsed.kind = Kind::Result;
        if (!inFunction_) {
            failAt(parsed.span, say::kResultOutside);
        }
        cursor_.expect(U":");
        addValue(parsed);
    }

    void definition(Statement& parsed) {
        cursor_.expect(U":");
        Definition defined;
        std::string words;
        std::unordered_set<Slot> named;
        while (!cursor_.at(U"{")) {
            words += words.empty() ? "" : " ";
            if (cursor_.at(Token::Kind::Variable)) {
                words += '?';
                const Slot slot = cursor_.takeVariable();
                defined.parameters.push_back(named.insert(slot).second ? std::optional(slot)
                                                                       : std::nullopt);
                defined.types.push_back(cursor_.take(U":") ? type() : Type::Any);
            } else if (cursor_.at(Token::Kind::Word) && !cursor_.at(U"d")) {
                words += bytesOf(cursor_.next().text);
            } else {
                failAt(cursor_.peek().span(), say::kBadFunctionName);
            }
        }
        defined.signature = cursor_.signature(words);
        inFunction_ = true;
        defined.body = block();
        inFunction_ = false;
        parsed.kind = Kind::Define;
        parsed.slot = cursor_.syntax.definitions.size();
        cursor_.syntax.definitions.push_back(std::move(defined));
    }

    Type type() {
        const Token& token = cursor_.next();
        if (token.text.size() != 1 || !std::u32string_view(U"nsd?").contains(token.text)) {
            failAt(token.span(), say::kExpectedType);
        }
        return typeNamed(static_cast<char>(token.text[0]));
    }

    Cursor cursor_;
    bool inFunction_ = false;
    bool inLoop_ = false;
};

} // namespace

Syntax parse(std::u32string_view text) {
    return StatementParser(text).program();
}

} // namespace alea::program
