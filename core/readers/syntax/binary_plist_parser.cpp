// Apple's binary property lists: a table of objects that refer to each other by number.
#include "base/text.h"
#include "readers/syntax/documents.h"

#include <bit>
#include <cmath>

namespace cel {
namespace {

QString damaged()
{
    return Tr::tr("this binary property list is damaged or cut short");
}

QString tooMuchText()
{
    return fill(Tr::tr("its text unpacks to more than the limit of %1 MiB"), maxFileBytes >> 20U);
}

class BinaryPlistParser {
public:
    /// Objects are shared, so a small file can be endless. A pass that only counts finds that out first.
    enum class Pass : quint8 { Count, Build };

    BinaryPlistParser(QByteArray bytes, Pass pass) : m_bytes(std::move(bytes)), m_builds(pass == Pass::Build)
    {
    }

    [[nodiscard]] const QString& failure() const { return m_failure; }

    Json parse()
    {
        constexpr quint64 trailerSize = 32;
        if (!require(size() >= trailerSize))
            return {};
        const quint64 trailer = size() - trailerSize;
        m_offsetSize = integerAt(trailer + 6, 1);
        m_referenceSize = integerAt(trailer + 7, 1);
        m_objectCount = std::min(integerAt(trailer + 8, 8), size());
        m_table = integerAt(trailer + 24, 8);
        return object(integerAt(trailer + 16, 8), 0);
    }

private:
    /// The high half of an object's first byte.
    enum class Tag : quint8 {
        Simple = 0,
        Integer = 1,
        Real = 2,
        Ascii = 5,
        Utf16 = 6,
        Array = 10,
        Dictionary = 13
    };

    [[nodiscard]] quint64 size() const { return static_cast<quint64>(m_bytes.size()); }

    bool require(bool isSound, QString (*cause)() = damaged)
    {
        if (!isSound && m_failure.isEmpty())
            m_failure = cause();
        return m_failure.isEmpty();
    }

    quint64 integerAt(quint64 at, quint64 width)
    {
        if (!require(width >= 1 && width <= 16 && at <= size() && width <= size() - at))
            return 0;
        quint64 value = 0;
        for (quint64 index = at; index < at + width; ++index)
            value = value << 8U | static_cast<quint8>(m_bytes.at(static_cast<qsizetype>(index)));
        return value;
    }

    /// A count too large for the marker follows it, and `at` moves past that.
    quint64 countAt(quint64 inMarker, quint64& at)
    {
        if (inMarker != 15)
            return inMarker;
        const quint64 width = quint64{1} << (integerAt(at, 1) & 15U);
        const quint64 count = integerAt(at + 1, width);
        at += 1 + width;
        return require(count <= size()) ? count : 0;
    }

    Json object(quint64 number, int depth)
    {
        if (!require(number < m_objectCount) || !require(depth <= maxNesting, nestedTooDeeply) ||
            !require(++m_values <= maxValues, tooManyValues))
            return {};
        const quint64 at = integerAt(m_table + number * m_offsetSize, m_offsetSize);
        const quint64 marker = integerAt(at, 1);
        const quint64 low = marker & 15U;
        switch (const auto tag = static_cast<Tag>(marker >> 4U)) {
        case Tag::Simple:
            return low == 0 ? Json() : Json(low == 9);
        case Tag::Integer:
            return {static_cast<qint64>(integerAt(at + 1, quint64{1} << low))};
        case Tag::Real:
            return real(at + 1, quint64{1} << low);
        case Tag::Ascii:
        case Tag::Utf16:
            return text(at + 1, low, tag == Tag::Utf16 ? 2 : 1);
        case Tag::Array:
        case Tag::Dictionary:
            return container(at + 1, low, tag == Tag::Dictionary, depth);
        }
        return {};
    }

    Json real(quint64 at, quint64 width)
    {
        const quint64 bits = integerAt(at, width);
        const double value =
            width == 4 ? std::bit_cast<float>(static_cast<quint32>(bits)) : std::bit_cast<double>(bits);
        return std::isfinite(value) ? Json(value) : Json();
    }

    Json text(quint64 at, quint64 inMarker, quint64 width)
    {
        const quint64 count = countAt(inMarker, at);
        QString letters;
        m_letters += count;
        require(m_letters <= maxFileBytes, tooMuchText);
        for (quint64 index = 0; index < count && m_builds && m_failure.isEmpty(); ++index)
            letters += QChar(static_cast<char16_t>(integerAt(at + index * width, width)));
        return letters;
    }

    /// A dictionary has all its keys, and then all its values.
    Json container(quint64 at, quint64 inMarker, bool hasKeys, int depth)
    {
        const quint64 count = countAt(inMarker, at);
        const auto item = [&](quint64 index) {
            return object(integerAt(at + index * m_referenceSize, m_referenceSize), depth + 1);
        };
        Json result = hasKeys ? Json::object() : Json::list();
        for (quint64 index = 0; index < count && m_failure.isEmpty(); ++index) {
            const QString key = hasKeys ? item(index).text : QString();
            if (Json value = item(hasKeys ? count + index : index); m_builds)
                result.add(key, std::move(value));
        }
        return result;
    }

    QByteArray m_bytes;
    bool m_builds;
    quint64 m_offsetSize = 0;
    quint64 m_referenceSize = 0;
    quint64 m_objectCount = 0;
    quint64 m_table = 0;
    qint64 m_values = 0;
    quint64 m_letters = 0;
    QString m_failure;
};

} // namespace

std::optional<Json> parseBinaryPlist(const QByteArray& bytes, const QString& path, Diagnostics& diagnostics)
{
    for (const BinaryPlistParser::Pass pass :
         {BinaryPlistParser::Pass::Count, BinaryPlistParser::Pass::Build}) {
        BinaryPlistParser parser(bytes, pass);
        Json root = parser.parse();
        if (!parser.failure().isEmpty()) {
            diagnostics.error({path}, parser.failure());
            break;
        }
        if (pass == BinaryPlistParser::Pass::Build)
            return root;
    }
    return std::nullopt;
}

} // namespace cel
