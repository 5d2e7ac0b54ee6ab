// Loops on all cores. The calling thread works too, so unlike QtConcurrent's blocking calls they may be
// nested, or run from a thread of the pool, without waiting for ever for a free one.
#pragma once

#include <QList>

#include <functional>

namespace cel {

/// Calls work(0) to work(count - 1) in any order, and returns when all have returned.
void forEachInParallel(qsizetype count, const std::function<void(qsizetype)>& work);

/// convert(item) for each item, in their order.
template <class Items, class Convert>
auto mappedInParallel(const Items& items, const Convert& convert)
{
    QList<std::decay_t<decltype(convert(items[0]))>> results(std::ssize(items));
    forEachInParallel(results.size(),
                      [&, out = results.data()](qsizetype index) { out[index] = convert(items[index]); });
    return results;
}

} // namespace cel
