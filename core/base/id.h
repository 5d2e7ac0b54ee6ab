#pragma once

#include <QHashFunctions>

#include <atomic>

namespace cel {

/// Identifies a part of a project through renames, reordering and undo. It is not saved.
struct Id {
    quint64 value = 0;

    static Id next()
    {
        static std::atomic<quint64> last = 0;
        return {++last};
    }

    explicit operator bool() const { return value != 0; }
    bool operator==(const Id&) const = default;
};

inline size_t qHash(Id id, size_t seed = 0)
{
    return ::qHash(id.value, seed);
}

} // namespace cel
