// Bounds-checked reading of binary files.
#pragma once

#include "base/text.h"

#include <QtEndian>

#include <exception>

namespace cel {

/// Thrown where a binary file cannot be read any further. It never leaves readAnimation().
struct Damage : std::exception {
    explicit Damage(QString why) : cause(std::move(why)) {}
    QString cause;
};

inline QString cutShort()
{
    return Tr::tr("the data is cut short");
}

/// Walks over bytes that outlive it, and throws Damage at their end.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw Damage(cutShort());
        const QByteArrayView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        return taken;
    }
    void skip(qint64 count) { take(count); }
    [[nodiscard]] QByteArrayView rest() const { return m_rest; }

    template <class Integer>
    Integer little()
    {
        return qFromLittleEndian<Integer>(take(sizeof(Integer)).data());
    }
    template <class Integer>
    Integer big()
    {
        return qFromBigEndian<Integer>(take(sizeof(Integer)).data());
    }
    quint8 byte() { return little<quint8>(); }

private:
    QByteArrayView m_rest;
};

} // namespace cel
