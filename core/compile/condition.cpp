#include "compile/condition.h"

#include "base/text.h"
#include "model/condition_tokens.h"

#include <array>
#include <cmath>

namespace cel {
namespace {

using celb::Op;

enum class Type : quint8 { Truth, Number };

struct BinaryOperator {
    QStringView symbol;
    Op op;
    int precedence;
    std::optional<Type> operands; // Empty if either will do, so long as both sides agree.
};

constexpr std::array binaryOperators{
    BinaryOperator{u"||", Op::Or, 0, Type::Truth},
    BinaryOperator{u"&&", Op::And, 1, Type::Truth},
    BinaryOperator{u"==", Op::Equal, 2, {}},
    BinaryOperator{u"!=", Op::NotEqual, 2, {}},
    BinaryOperator{u"<", Op::Less, 3, Type::Number},
    BinaryOperator{u"<=", Op::LessOrEqual, 3, Type::Number},
    BinaryOperator{u">", Op::Greater, 3, Type::Number},
    BinaryOperator{u">=", Op::GreaterOrEqual, 3, Type::Number},
};

// Each level can leave one value waiting for each precedence, which keeps within the runtime's stack.
constexpr int deepestNesting = celb::maxConditionStack / 4 - 1;
constexpr qsizetype longestCondition = 100'000;

struct Operand {
    Type type = Type::Truth;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// After the first error it reads to the end without adding another.
class Parser {
public:
    Parser(const QString& text, const QList<Parameter>& parameters, const QStringList& windows)
        : m_text(text), m_parameters(parameters), m_windows(windows), m_tokens(tokenize(text))
    {
    }

    CompiledCondition parse()
    {
        if (peek().kind == Token::Kind::End)
            return {};
        const Operand whole = parseBinary(0);
        if (peek().kind != Token::Kind::End)
            failAtOperator();
        require(whole, Type::Truth);
        if (!m_result.error.isEmpty())
            m_result.code.clear();
        return m_result;
    }

private:
    Operand parseBinary(int leastPrecedence)
    {
        Operand left = parseUnary();
        bool leftIsOrdering = false;
        for (;;) {
            const auto* found =
                std::find_if(binaryOperators.begin(), binaryOperators.end(),
                             [&](const BinaryOperator& it) { return it.symbol == peek().text; });
            // Fail here, or the previous operator would report a misleading type error.
            if (found == binaryOperators.end() && peek().kind != Token::Kind::End && peek().text != u")")
                failAtOperator();
            if (found == binaryOperators.end() || found->precedence < leastPrecedence)
                return left;
            const bool isOrdering = found->operands == Type::Number;
            if (std::exchange(leftIsOrdering, isOrdering) && isOrdering)
                fail(peek().position,
                     Tr::tr("comparisons cannot be chained; join them, as in 0 < x && x < 5"));
            next();
            const Operand right = parseBinary(found->precedence + 1);
            require(left, found->operands.value_or(left.type));
            require(right, left.type);
            m_result.code.push_back({found->op, 0, 0});
            left = {Type::Truth, left.start, right.end};
        }
    }

    Operand parseUnary()
    {
        if (m_depth > deepestNesting) {
            fail(peek().position, fill(Tr::tr("it is nested deeper than the limit of %1"), deepestNesting));
            return {};
        }
        ++m_depth;
        const Token token = next();
        Operand result;
        if (token.text == u"!")
            result = apply(Op::Not, Type::Truth, parseUnary());
        else if (token.text == u"-")
            result = apply(Op::Negate, Type::Number, parseUnary());
        else if (token.text == u"abs" && peek().text == u"(")
            result = apply(Op::Abs, Type::Number, parseBracket(next()));
        else if (token.text == u"during" && peek().text == u"(")
            result = parseWindow(next());
        else if (token.text == u"(")
            result = parseBracket(token);
        else
            result = {parseValue(token), token.position, token.position + token.text.size()};
        result.start = token.position;
        --m_depth;
        return result;
    }

    Operand parseBracket(const Token& open)
    {
        Operand inner = parseBinary(0);
        if (peek().text == u")")
            inner.end = next().position + 1;
        else
            fail(open.position, Tr::tr("this \"(\" is never closed"));
        return inner;
    }

    Operand parseWindow(const Token& open)
    {
        const Token token = next();
        const QString name = token.text.toString();
        const qsizetype index = m_windows.indexOf(name);
        if (token.kind != Token::Kind::Window)
            fail(token.position, Tr::tr("a window's name belongs here, as in during(cancel)"));
        else if (index < 0)
            fail(token.position,
                 fill(Tr::tr("no clip has a window \"%1\"%2"), name, suggestion(name, m_windows)));
        else if (peek().text != u")")
            fail(open.position, Tr::tr("this \"(\" is never closed"));
        return {push({Op::During, static_cast<std::uint32_t>(index), 0}, Type::Truth), 0,
                next().position + 1};
    }

    Type parseValue(const Token& token)
    {
        const QString word = token.text.toString();
        if (token.kind == Token::Kind::Name && peek().text == u"(")
            fail(token.position, fill(Tr::tr("there is no function \"%1\"; there are abs and during"), word));
        if (token.kind == Token::Kind::Name)
            return parseName(word, token.position);
        bool isNumber = false;
        const auto value = static_cast<float>(word.toDouble(&isNumber));
        if (token.kind == Token::Kind::End)
            fail(token.position, Tr::tr("a name or a number is missing at the end"));
        else if (token.kind == Token::Kind::Symbol)
            fail(token.position, fill(Tr::tr("expected a name or a number, not \"%1\""), word));
        else if (!isNumber || !std::isfinite(value))
            fail(token.position, fill(Tr::tr("\"%1\" is not a number that a float can hold"), word));
        return push({Op::Constant, 0, value}, Type::Number);
    }

    Type parseName(const QString& name, qsizetype position)
    {
        if (name == "true" || name == "false")
            return push({Op::Constant, 0, name == "true" ? 1.0F : 0.0F}, Type::Truth);
        if (const Parameter* parameter = findNamed(m_parameters, name)) {
            const auto index = static_cast<std::uint32_t>(parameter - m_parameters.data());
            return push({Op::Parameter, index, 0}, parameter->isNumber() ? Type::Number : Type::Truth);
        }
        if (name == "atEnd")
            return push({Op::AtEnd, 0, 0}, Type::Truth);
        if (name == "key" || name == "time")
            return push({name == "key" ? Op::Key : Op::Time, 0, 0}, Type::Number);
        const QStringList known =
            namesOf(m_parameters) + QStringList{"atEnd", "key", "time", "true", "false"};
        fail(position, fill(Tr::tr("unknown name \"%1\"%2"), name, suggestion(name, known)));
        return Type::Truth;
    }

    Type push(celb::Instruction instruction, Type type)
    {
        m_result.code.push_back(instruction);
        return type;
    }

    Operand apply(Op op, Type type, Operand operand)
    {
        require(operand, type);
        m_result.code.push_back({op, 0, 0});
        return operand;
    }

    void require(const Operand& operand, Type wanted)
    {
        if (operand.type == wanted)
            return;
        const QString text = m_text.mid(operand.start, operand.end - operand.start);
        fail(
            operand.start,
            wanted == Type::Truth
                ? fill(Tr::tr("\"%1\" is a number, but true or false belongs here; compare it, as in %1 > 0"),
                       text)
                : fill(Tr::tr("\"%1\" is true or false, but a number belongs here"), text));
    }

    void failAtOperator()
    {
        static const QHash<QString, QString> meant{
            {"=", "=="}, {"&", "&&"}, {"|", "||"}, {"and", "&&"}, {"or", "||"}};
        const QString word = peek().text.toString();
        if (meant.contains(word))
            fail(peek().position, fill(Tr::tr("write \"%1\" in place of \"%2\""), meant.value(word), word));
        else if (word.size() == 1 && QStringView(u"+-*/%^").contains(word))
            fail(peek().position,
                 fill(Tr::tr("conditions have no arithmetic, so \"%1\" cannot be used; change the "
                             "number compared with, or have the game work it out"),
                      word));
        else
            fail(peek().position, fill(Tr::tr("expected a comparison, && or ||, not \"%1\""), word));
    }

    void fail(qsizetype position, const QString& cause)
    {
        if (m_result.error.isEmpty()) {
            m_result.error = cause;
            m_result.column = position + 1;
        }
        m_next = m_tokens.size() - 1;
    }

    [[nodiscard]] const Token& peek() const { return m_tokens[m_next]; }
    Token next() { return m_tokens[std::exchange(m_next, std::min(m_next + 1, m_tokens.size() - 1))]; }

    const QString& m_text;
    const QList<Parameter>& m_parameters;
    const QStringList& m_windows;
    const QList<Token> m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
    CompiledCondition m_result;
};

} // namespace

CompiledCondition compileCondition(const QString& text, const QList<Parameter>& parameters,
                                   const QStringList& windows)
{
    if (text.size() <= longestCondition)
        return Parser(text, parameters, windows).parse();
    CompiledCondition refused;
    refused.error = fill(Tr::tr("it is longer than the limit of %1 characters"), longestCondition);
    refused.column = longestCondition + 1;
    return refused;
}

bool isTrigger(const celb::Instruction& instruction, const QList<Parameter>& parameters)
{
    return instruction.op == Op::Parameter &&
           parameters[instruction.parameter].type == ParameterType::Trigger;
}

std::vector<Comparison> comparisonsIn(std::span<const celb::Instruction> code)
{
    std::vector<Comparison> comparisons;
    std::vector<celb::Instruction> stack;
    for (const celb::Instruction& instruction : code) {
        if (celb::operandCount(instruction.op) == 0) {
            stack.push_back(instruction);
        } else if (celb::operandCount(instruction.op) == 2) {
            const celb::Instruction right = stack.back();
            stack.pop_back();
            const celb::Instruction left = std::exchange(stack.back(), instruction);
            if (instruction.op >= Op::Equal &&
                celb::operandCount(left.op) + celb::operandCount(right.op) == 0)
                comparisons.push_back({instruction.op, left, right});
        }
    }
    return comparisons;
}

} // namespace cel
