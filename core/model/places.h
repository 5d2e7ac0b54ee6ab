// How messages name the parts of a project. Keys count from 0 and rules from 1, as the editor shows them.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

namespace cel::places {

inline QString source(const QString& name)
{
    return fill(Tr::tr("source \"%1\""), name);
}
inline QString frame(const QString& name)
{
    return fill(Tr::tr("frame \"%1\""), name);
}
inline QString clip(const QString& name)
{
    return fill(Tr::tr("clip \"%1\""), name);
}
inline QString key(qsizetype index)
{
    return fill(Tr::tr("key %1"), index);
}
inline QString event(const QString& name)
{
    return fill(Tr::tr("event \"%1\""), name);
}
inline QString point(const QString& name)
{
    return fill(Tr::tr("point \"%1\""), name);
}
inline QString box(const QString& name)
{
    return fill(Tr::tr("box \"%1\""), name);
}
inline QString window(const QString& name)
{
    return fill(Tr::tr("window \"%1\""), name);
}
inline QString property(const QString& name)
{
    return fill(Tr::tr("property \"%1\""), name);
}
inline QString mark(const QString& name)
{
    return fill(Tr::tr("mark \"%1\""), name);
}
inline QString variant(const QString& name)
{
    return fill(Tr::tr("variant \"%1\""), name);
}
inline QString machine(const QString& name)
{
    return fill(Tr::tr("machine \"%1\""), name);
}
inline QString parameter(const QString& name)
{
    return fill(Tr::tr("parameter \"%1\""), name);
}
inline QString state(const QString& name)
{
    return fill(Tr::tr("state \"%1\""), name);
}
inline QString rule(qsizetype index)
{
    return fill(Tr::tr("rule %1"), index + 1);
}
inline QString skin(const QString& name)
{
    return fill(Tr::tr("skin \"%1\""), name);
}
inline QString character(const QString& name)
{
    return fill(Tr::tr("character \"%1\""), name);
}
inline QString part(const QString& name)
{
    return fill(Tr::tr("part \"%1\""), name);
}
inline QString scenario(const QString& name)
{
    return fill(Tr::tr("scenario \"%1\""), name);
}
inline QString input(qsizetype index)
{
    return fill(Tr::tr("input %1"), index + 1);
}
inline QString opponent(qsizetype index)
{
    return fill(Tr::tr("opponent %1"), index + 1);
}

} // namespace cel::places
