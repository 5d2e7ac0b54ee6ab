#include "base/json_comments.h"

#include "base/text_input.h"

namespace cel {
namespace {

using CommentKind = UnknownField::Kind;

bool isContainer(const Json& value)
{
    return value.is(Json::Type::List) || value.is(Json::Type::Object);
}

void addComment(Json& value, CommentKind kind, const QString& text)
{
    // Copies of the value share the old list, and must not gain this.
    value.comments = std::make_shared<UnknownFields>(value.comments ? *value.comments : UnknownFields());
    value.comments->append({{}, text, kind});
    value.holdsComments = true;
}

/// Walks text that is known to be sound, in step with the tree that was parsed from it.
class CommentFinder {
public:
    explicit CommentFinder(QByteArrayView text) : m_text(text) {}

    void readRoot(Json& root)
    {
        readComments(root, CommentKind::CommentBefore);
        readValue(root);
        readComments(root, CommentKind::CommentAfter);
    }

private:
    [[nodiscard]] char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    void skipAny(std::string_view bytes)
    {
        while (bytes.find(peek()) != std::string_view::npos)
            ++m_at;
    }

    void skipUntil(std::string_view bytes)
    {
        while (peek() != '\0' && bytes.find(peek()) == std::string_view::npos)
            ++m_at;
    }

    void skipScalar()
    {
        if (peek() != '"') {
            skipUntil(" \t\r\n,]}/");
            return;
        }
        for (++m_at; m_at < m_text.size() && peek() != '"'; ++m_at)
            m_at += peek() == '\\' ? 1 : 0;
        ++m_at;
    }

    QString readComment()
    {
        const qsizetype start = m_at;
        if (!m_text.sliced(start).startsWith("/*"))
            skipUntil("\r\n");
        else if (const qsizetype end = m_text.indexOf("*/", start + 2); end >= 0)
            m_at = end + 2;
        else
            m_at = m_text.size();
        return QString::fromUtf8(m_text.sliced(start, m_at - start)).replace("\r\n", "\n").trimmed();
    }

    /// All up to the next key, value or bracket.
    void readComments(Json& owner, CommentKind kind)
    {
        constexpr std::string_view blanks = " \t\r\n,:";
        for (skipAny(blanks); peek() == '/'; skipAny(blanks))
            addComment(owner, kind, readComment());
    }

    /// Those before the next comma or bracket on this line.
    void readCommentsBeside(Json& owner, CommentKind kind)
    {
        for (skipAny(" \t"); peek() == '/'; skipAny(" \t"))
            addComment(owner, kind, readComment());
    }

    /// Those that end this line. One that a value follows is about that value.
    void readCommentsEndingLine(Json& owner, CommentKind kind)
    {
        const qsizetype start = m_at;
        Json ignored;
        readCommentsBeside(ignored, kind);
        const bool endsLine = peek() == '\r' || peek() == '\n';
        m_at = start;
        if (endsLine)
            readCommentsBeside(owner, kind);
    }

    void readValue(Json& value)
    {
        if (!isContainer(value)) {
            skipScalar();
            return;
        }
        ++m_at;
        readCommentsEndingLine(value, CommentKind::CommentBefore);
        for (Json& item : value.items) {
            readItem(item, value.is(Json::Type::Object));
            value.holdsComments |= item.holdsComments;
        }
        readComments(value, CommentKind::CommentAtClose);
        ++m_at;
    }

    void readItem(Json& item, bool hasKey)
    {
        readComments(item, CommentKind::CommentBefore);
        if (hasKey) {
            skipScalar();
            readComments(item, CommentKind::CommentBefore);
        }
        readValue(item);
        readCommentsBeside(item, CommentKind::CommentAfter);
        skipAny(",");
        readCommentsEndingLine(item, CommentKind::CommentAfter);
    }

    QByteArrayView m_text;
    qsizetype m_at = 0;
};

void takeCommentsInto(UnknownFields& taken, const Json& value, QStringList& path)
{
    if (value.comments) {
        for (const UnknownField& comment : std::exchange(*value.comments, {}))
            taken.append({{}, comment.json, comment.kind, path});
    }
    for (const Json& item : value.items) {
        if (!item.holdsComments)
            continue;
        path.append(value.is(Json::Type::Object) ? item.key : QString::number(&item - value.items.data()));
        takeCommentsInto(taken, item, path);
        path.removeLast();
    }
}

Json* itemAt(Json& value, const QString& step)
{
    if (value.is(Json::Type::Object)) {
        const auto found = std::ranges::find(value.items, step, &Json::key);
        return found != value.items.end() ? &*found : nullptr;
    }
    const std::size_t index = step.toULongLong();
    return index < value.items.size() ? &value.items[index] : nullptr;
}

/// So that a comment can go back inside it.
void parseVerbatim(Json& value)
{
    Diagnostics ignored;
    if (std::optional<Json> parsed = parseJson(value.text.toUtf8(), {}, ignored);
        parsed && isContainer(*parsed)) {
        value.type = parsed->type;
        value.items = std::move(parsed->items);
        value.text.clear();
    }
}

/// An item of a list is known by its name, or else by its content.
QByteArray identityOf(const Json& item)
{
    const Json* name = item.find(u"name");
    return writeJson(name != nullptr ? *name : item);
}

void carryCommentsOfList(const Json& from, Json& to)
{
    QHash<QByteArray, QList<Json*>> unmatched;
    for (Json& item : to.items)
        unmatched[identityOf(item)].append(&item);
    for (std::size_t index = 0; index < from.items.size(); ++index) {
        const Json& item = from.items[index];
        if (QList<Json*>& alike = unmatched[identityOf(item)]; !alike.isEmpty())
            carryComments(item, *alike.takeFirst());
        else if (from.items.size() == to.items.size())
            carryComments(item, to.items[index]);
    }
}

} // namespace

std::optional<Json> parseCommentedJson(const QByteArray& bytes, const QString& file, Diagnostics& diagnostics)
{
    std::optional<Json> root = parseJson(bytes, file, diagnostics);
    if (root)
        CommentFinder(toUtf8(bytes)).readRoot(*root);
    return root;
}

UnknownFields takeComments(const Json& value)
{
    UnknownFields taken;
    if (QStringList path; value.holdsComments)
        takeCommentsInto(taken, value, path);
    return taken;
}

void putComment(Json& value, UnknownField comment)
{
    const bool isWithin = !comment.path.isEmpty() || comment.kind == CommentKind::CommentAtClose;
    if (isWithin && value.is(Json::Type::Verbatim))
        parseVerbatim(value);
    if (!isWithin) {
        addComment(value, comment.kind, comment.json);
    } else if (Json* item = comment.path.isEmpty() ? nullptr : itemAt(value, comment.path.takeFirst())) {
        value.holdsComments = true;
        putComment(*item, std::move(comment));
    } else {
        addComment(value, isContainer(value) ? CommentKind::CommentAtClose : CommentKind::CommentAfter,
                   comment.json);
    }
}

void carryComments(const Json& from, Json& to)
{
    if (!from.holdsComments)
        return;
    for (const UnknownField& comment : from.comments ? *from.comments : UnknownFields())
        putComment(to, comment);
    if (from.is(Json::Type::List) && to.is(Json::Type::List)) {
        carryCommentsOfList(from, to);
        return;
    }
    for (const Json& item : from.items) {
        if (Json* same = to.is(Json::Type::Object) ? itemAt(to, item.key) : nullptr) {
            carryComments(item, *same);
            continue;
        }
        for (const UnknownField& comment : takeComments(item))
            putComment(to, {{}, comment.json, CommentKind::CommentAtClose});
    }
}

} // namespace cel
