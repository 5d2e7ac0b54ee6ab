#pragma once

#include <QList>

#include <algorithm>

namespace cel {

/// At most `most` of the items, evenly spread.
template <class Item>
QList<Item> evenSampleOf(const QList<Item>& items, qsizetype most)
{
    const qsizetype count = std::min(most, items.size());
    QList<Item> sample;
    for (qsizetype i = 0; i < count; ++i)
        sample.append(items[i * items.size() / count]);
    return sample;
}

/// With an even count, the greater of the middle two. `values` must not be empty.
inline int medianOf(QList<int> values)
{
    const auto middle = values.begin() + values.size() / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace cel
