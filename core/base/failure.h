// Turning an exception into a result, since one that leaves a thread ends the program.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

#include <new>

namespace cel {

/// What work() gives or, if it throws, what recover() makes of the cause.
template <class Work, class Recover>
auto resultOrElse(const Work& work, const Recover& recover) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return recover(Tr::tr("there is not enough memory"));
    } catch (const std::exception& failure) {
        return recover(QString::fromLocal8Bit(failure.what()));
    }
}

/// A `recover` for work that gives diagnostics.
inline auto asErrorIn(const QString& file)
{
    return [file](const QString& cause) {
        Diagnostics diagnostics;
        diagnostics.error({file}, cause);
        return diagnostics;
    };
}

} // namespace cel
