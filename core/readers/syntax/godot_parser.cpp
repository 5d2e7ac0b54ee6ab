#include "base/text.h"
#include "readers/syntax/documents.h"

#include <cmath>

namespace cel {
namespace {

class GodotParser {
public:
    explicit GodotParser(QString text) : m_text(std::move(text)) {}

    Json sections()
    {
        Json all = Json::list();
        while (skipSpace()) {
            if (peek() == u'[')
                all.items.push_back(header());
            else if (all.items.empty())
                fail(Tr::tr("expected a section in square brackets"));
            else
                addAssignment(all.items.back());
        }
        return all;
    }

    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] int line() const { return m_line; }

private:
    [[nodiscard]] bool hasMore() const { return m_at < m_text.size() && m_failure.isEmpty(); }
    [[nodiscard]] QChar peek() const { return hasMore() ? m_text[m_at] : QChar(); }

    QChar next()
    {
        if (!hasMore()) {
            fail({});
            return {};
        }
        m_line += peek() == u'\n' ? 1 : 0;
        return m_text.at(m_at++);
    }

    void fail(const QString& cause)
    {
        if (m_failure.isEmpty())
            m_failure = hasMore() ? cause : Tr::tr("the file ends too early");
    }

    QString takeUntil(QStringView stops)
    {
        const qsizetype start = m_at;
        while (hasMore() && !stops.contains(peek()))
            next();
        return m_text.sliced(start, m_at - start);
    }

    QString word() { return takeUntil(u" \t\r\n,:=()[]{}\";"); }

    /// And comments. Says whether anything is left.
    bool skipSpace()
    {
        while (peek().isSpace() || peek() == u';') {
            if (next() == u';')
                takeUntil(u"\n");
        }
        return hasMore();
    }

    bool accept(QChar wanted)
    {
        skipSpace();
        return peek() == wanted && next() == wanted;
    }

    Json header()
    {
        Json section = Json::object();
        section.line = m_line;
        next();
        section.key = word();
        while (m_failure.isEmpty() && !accept(u']'))
            addAssignment(section);
        return section;
    }

    void addAssignment(Json& section)
    {
        const QString name = peek() == u'"' ? quoted() : takeUntil(u"=\n").trimmed();
        if (peek() == u'\n' || !accept(u'='))
            fail(fill(Tr::tr("expected \"=\" after \"%1\""), name.left(40)));
        section.add(name, value(0));
    }

    QString quoted()
    {
        next();
        QString text = takeUntil(u"\"\\");
        while (next() == u'\\') {
            text += escaped();
            text += takeUntil(u"\"\\");
        }
        return text;
    }

    QChar escaped()
    {
        const QChar letter = next();
        if (letter == u'u') {
            QString digits;
            while (digits.size() < 4)
                digits += next();
            return {static_cast<char16_t>(digits.toUShort(nullptr, 16))};
        }
        const qsizetype control = QStringView(u"ntr").indexOf(letter);
        return control < 0 ? letter : QStringView(u"\n\t\r")[control];
    }

    Json value(int depth)
    {
        if (depth > maxNesting)
            fail(nestedTooDeeply());
        // A StringName or a NodePath is a string to us.
        if (!accept(u'&'))
            accept(u'^');
        const int line = m_line;
        Json result;
        if (peek() == u'"')
            result = quoted();
        else if (accept(u'['))
            result = itemsUntil(u']', depth);
        else if (accept(u'{'))
            result = dictionary(depth);
        else
            result = wordOrCall(depth);
        result.line = line;
        return result;
    }

    Json itemsUntil(QChar closer, int depth)
    {
        Json list = Json::list();
        while (m_failure.isEmpty() && !accept(closer)) {
            list.items.push_back(value(depth + 1));
            // Object(Type, "name": value) has colons between its arguments.
            if (!accept(u',') && !accept(u':') && peek() != closer)
                fail(fill(Tr::tr("expected \",\" or \"%1\""), QString(closer)));
        }
        return list;
    }

    Json dictionary(int depth)
    {
        Json object = Json::object();
        while (m_failure.isEmpty() && !accept(u'}')) {
            const QString key = value(depth + 1).text;
            if (!accept(u':'))
                fail(fill(Tr::tr("expected \":\" after \"%1\""), key.left(40)));
            object.add(key, value(depth + 1));
            accept(u',');
        }
        return object;
    }

    Json wordOrCall(int depth)
    {
        const QString name = word();
        if (name.isEmpty())
            fail(fill(Tr::tr("expected a value, not \"%1\""), QString(peek())));
        const bool isTyped = peek() == u'[' && (name == u"Array" || name == u"Dictionary");
        if (isTyped && accept(u'['))
            itemsUntil(u']', depth);
        if (peek() != u'(')
            return literal(name);
        next();
        Json call = itemsUntil(u')', depth);
        if (isTyped && !call.items.empty())
            return std::move(call.items.front());
        call.text = name;
        return call;
    }

    static Json literal(const QString& spelling)
    {
        if (spelling == u"null")
            return {};
        if (spelling == u"true" || spelling == u"false")
            return {spelling == u"true"};
        bool isNumber = false;
        const double number = spelling.toDouble(&isNumber);
        Json result = isNumber && std::isfinite(number) ? Json(number) : Json(spelling);
        result.text = spelling;
        return result;
    }

    QString m_text;
    qsizetype m_at = 0;
    int m_line = 1;
    QString m_failure;
};

} // namespace

std::optional<Json> readGodotFile(const QString& path, Diagnostics& diagnostics)
{
    const std::optional<QString> text = readText(path, ",:=[(", diagnostics);
    if (!text)
        return std::nullopt;
    GodotParser parser(*text);
    Json sections = parser.sections();
    if (parser.failure().isEmpty())
        return sections;
    diagnostics.error(placeAt(path, parser.line()), parser.failure());
    return std::nullopt;
}

} // namespace cel
