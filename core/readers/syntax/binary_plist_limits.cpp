#include "readers/syntax/binary_plist_limits.h"

#include "base/input_limits.h"

namespace cel {
namespace {

QString tooMuchPlistText()
{
    return fill(Tr::tr("its text unpacks to more than the limit of %1 MiB"), maxFileBytes >> 20U);
}

/// Follows the references among a file's objects, and builds nothing.
class PlistCounter {
public:
    explicit PlistCounter(QByteArrayView bytes) : m_bytes(bytes) {}

    QString failure()
    {
        const quint64 trailer = size() - 32;
        m_offsetSize = integerAt(trailer + 6, 1);
        m_referenceSize = integerAt(trailer + 7, 1);
        m_table = integerAt(trailer + 24, 8);
        count(integerAt(trailer + 16, 8), 0);
        return m_failure;
    }

private:
    /// The high half of an object's first byte, for those that have a length in the low half.
    enum class Tag : quint8 { Data = 4, Ascii = 5, Utf16 = 6, Array = 10, Set = 12, Dictionary = 13 };

    [[nodiscard]] quint64 size() const { return static_cast<quint64>(m_bytes.size()); }

    bool require(bool isSound, QString (*cause)() = binaryPlistDamaged)
    {
        if (!isSound && m_failure.isEmpty())
            m_failure = cause();
        return m_failure.isEmpty();
    }

    quint64 integerAt(quint64 at, quint64 width)
    {
        if (!require(width >= 1 && width <= 8 && at <= size() && width <= size() - at))
            return 0;
        quint64 value = 0;
        for (const char byte : m_bytes.sliced(static_cast<qsizetype>(at), static_cast<qsizetype>(width)))
            value = value << 8U | static_cast<quint8>(byte);
        return value;
    }

    /// Of the object at `at`, which moves to its content. A length of 15 or more follows the first byte.
    quint64 takeLength(quint64& at)
    {
        if (const quint64 length = integerAt(at++, 1) & 15U; length != 15)
            return length;
        const quint64 width = quint64{1} << (integerAt(at++, 1) & 15U);
        const quint64 length = integerAt(at, width);
        at += width;
        return require(length <= size()) ? length : 0;
    }

    void count(quint64 object, int depth)
    {
        if (!require(depth <= maxNesting, nestedTooDeeply) ||
            !require(++m_values <= maxValues, tooManyValues))
            return;
        quint64 at = integerAt(m_table + object * m_offsetSize, m_offsetSize);
        const auto tag = static_cast<Tag>(integerAt(at, 1) >> 4U);
        if (tag == Tag::Data || tag == Tag::Ascii || tag == Tag::Utf16) {
            m_letters += takeLength(at);
            require(m_letters <= maxFileBytes, tooMuchPlistText);
        } else if (tag == Tag::Array || tag == Tag::Set || tag == Tag::Dictionary) {
            const quint64 references = takeLength(at) * (tag == Tag::Dictionary ? 2 : 1);
            for (quint64 index = 0; index < references && m_failure.isEmpty(); ++index)
                count(integerAt(at + index * m_referenceSize, m_referenceSize), depth + 1);
        }
    }

    QByteArrayView m_bytes;
    quint64 m_offsetSize = 0;
    quint64 m_referenceSize = 0;
    quint64 m_table = 0;
    qint64 m_values = 0;
    quint64 m_letters = 0;
    QString m_failure;
};

} // namespace

QString binaryPlistDamaged()
{
    return Tr::tr("this binary property list is damaged or cut short");
}

QString whyUnsafeToUnpack(QByteArrayView plist)
{
    return PlistCounter(plist).failure();
}

} // namespace cel
