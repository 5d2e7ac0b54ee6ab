// The only file that sees nlohmann-json, which is slow to compile.
#include "base/files.h"
#include "base/json_folding.h"
#include "base/text_input.h"

#include <nlohmann/json.hpp>

namespace cel {
namespace {

/// The index of the last byte of the string or comment that opens at `at`, or else `at`.
qsizetype endOfOpaqueText(QByteArrayView text, qsizetype at)
{
    qsizetype end = at;
    if (text[at] == '"') {
        for (++end; end < text.size() && text[end] != '"'; ++end)
            end += text[end] == '\\' ? 1 : 0;
    } else if (text.sliced(at).startsWith("//")) {
        end = text.indexOf('\n', at);
    } else if (text.sliced(at).startsWith("/*")) {
        end = text.indexOf("*/", at + 2);
        end += end < 0 ? 0 : 1;
    }
    return end < 0 ? text.size() : end;
}

void blankTrailingCommas(QByteArray& text)
{
    qsizetype comma = -1;
    for (qsizetype i = 0; i < text.size(); i = endOfOpaqueText(text, i) + 1) {
        const char byte = text.at(i);
        if (comma >= 0 && (byte == ']' || byte == '}'))
            text[comma] = ' ';
        if (byte != '/' && static_cast<unsigned char>(byte) > ' ')
            comma = byte == ',' ? i : -1;
    }
}

/// Tells the builder how far the parser has read, which the parser's callbacks do not.
struct TrackedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** furthest;

    reference operator*() const { return *at; }
    TrackedIterator& operator++()
    {
        *furthest = at++;
        return *this;
    }
    bool operator==(const TrackedIterator& other) const { return at == other.at; }
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(const QByteArray& text, const JsonFolding& fold)
        : m_text(text), m_fold(fold), m_furthest(text.begin()), m_counted(text.begin())
    {
    }

    std::optional<Json> parse(const QString& file, Diagnostics& diagnostics)
    {
        const TrackedIterator begin{m_text.begin(), &m_furthest};
        const TrackedIterator end{m_text.end(), &m_furthest};
        if (nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json, true, true))
            return std::move(m_values.front());
        const qsizetype offset = m_furthest - m_text.begin();
        const qsizetype lineStart = QByteArrayView(m_text).first(offset).lastIndexOf('\n') + 1;
        const qsizetype column = QString::fromUtf8(m_text.sliced(lineStart, offset - lineStart)).size() + 1;
        for (const char marker : {'<', '|', '=', '>'}) {
            if (QByteArrayView(m_text).sliced(lineStart).startsWith(QByteArray(7, marker)))
                m_failure = conflictMarkerFound();
        }
        diagnostics.error({file, fill(Tr::tr("line %1, column %2"), line(), column)}, m_failure);
        return std::nullopt;
    }

    bool null() override { return add(Json()); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addInteger(value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool number_float(number_float_t value, const string_t& spelling) override
    {
        // The parser spells the point as the C locale does.
        return addNumber(value, toQString(spelling).replace(u',', u'.'));
    }
    bool string(string_t& value) override { return add(toQString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override
    {
        // A big file repeats a few keys very many times, and they can share their text.
        constexpr std::size_t mostShared = 64;
        const auto known = std::find_if(m_sharedKeys.begin(), m_sharedKeys.end(),
                                        [&](const auto& it) { return it.first == name; });
        m_key = known != m_sharedKeys.end() ? known->second : toQString(name);
        if (known == m_sharedKeys.end() && m_sharedKeys.size() < mostShared)
            m_sharedKeys.emplace_back(name, m_key);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override
    {
        const QString detail = QString::fromUtf8(error.what());
        if (m_text.trimmed().isEmpty())
            m_failure = Tr::tr("the file is empty");
        else if (position > static_cast<std::size_t>(m_text.size()) && !m_open.empty())
            m_failure = Tr::tr("the file ends too soon; it may have been cut short");
        else if (detail.contains("ill-formed UTF-8"))
            m_failure = Tr::tr("the text is neither UTF-8 nor UTF-16; save it as UTF-8");
        else
            m_failure = fill(Tr::tr("this is not valid JSON: %1"),
                             detail.section(detail.contains(" - ") ? " - " : "] ", 1).left(160));
        return false;
    }

private:
    int line()
    {
        m_line += static_cast<int>(std::count(std::exchange(m_counted, m_furthest), m_furthest, '\n'));
        return m_line;
    }

    Json& place(Json value)
    {
        value.line = line();
        value.key = std::exchange(m_key, {});
        return m_values.emplace_back(std::move(value));
    }

    bool add(Json value)
    {
        place(std::move(value));
        return true;
    }

    bool addNumber(double value, QString spelling)
    {
        place(value).text = std::move(spelling);
        return true;
    }

    /// Only an integer that a double cannot hold needs its spelling kept.
    template <class Integer>
    bool addInteger(Integer value)
    {
        const auto rounded = static_cast<double>(value);
        return addNumber(rounded, std::abs(rounded) < 1e15 ? QString() : QString::number(value));
    }

    bool open(Json container)
    {
        place(std::move(container));
        m_open.push_back(m_values.size());
        if (std::ssize(m_open) <= maxNesting)
            return true;
        m_failure = nestedTooDeeply();
        return false;
    }

    bool close()
    {
        const auto first = m_values.begin() + static_cast<std::ptrdiff_t>(m_open.back());
        std::prev(first)->items.assign(std::make_move_iterator(first),
                                       std::make_move_iterator(m_values.end()));
        m_values.erase(first, m_values.end());
        m_open.pop_back();
        if (m_fold && !m_open.empty() && m_values.back().is(Json::Type::Object))
            m_fold(m_values[m_open.back() - 1].key, m_values.back());
        return true;
    }

    const QByteArray& m_text;
    const JsonFolding& m_fold;
    const char* m_furthest;
    const char* m_counted;
    int m_line = 1;
    // Items wait here until their list or object closes, which then takes exactly the room they need.
    std::vector<Json> m_values;
    std::vector<std::size_t> m_open; // Where each open one's items begin.
    std::vector<std::pair<std::string, QString>> m_sharedKeys;
    QString m_key;
    QString m_failure;
};

std::optional<Json> parse(const QByteArray& bytes, const QString& file, const JsonFolding& fold,
                          Diagnostics& diagnostics)
{
    return unlessOutOfMemory(file, diagnostics, [&]() -> std::optional<Json> {
        std::optional<QByteArray> text = parsableText(bytes, jsonValueMarks, file, diagnostics);
        if (!text)
            return std::nullopt;
        blankTrailingCommas(*text);
        return TreeBuilder(*text, fold).parse(file, diagnostics);
    });
}

} // namespace

std::optional<Json> parseJson(const QByteArray& bytes, const QString& file, Diagnostics& diagnostics)
{
    return parse(bytes, file, {}, diagnostics);
}

std::optional<Json> readJsonFile(const QString& path, const JsonFolding& fold, Diagnostics& diagnostics)
{
    const auto bytes = readFile(path, diagnostics);
    return bytes ? parse(*bytes, path, fold, diagnostics) : std::nullopt;
}

std::optional<Json> readJsonFile(const QString& path, Diagnostics& diagnostics)
{
    return readJsonFile(path, {}, diagnostics);
}

} // namespace cel
