// Points and boxes. A key shows its own, and those of its clip whose names it does not use.
#pragma once

#include "model/mark.h"
#include "model/project.h"

#include <functional>

namespace cel {

/// The clip's, less those that the key replaces, and then the key's.
template <class Shape>
QList<Shape> shownShapes(QList<Shape> ofClip, const QList<Shape>& ofKey)
{
    if (ofClip.isEmpty())
        return ofKey;
    ofClip.removeIf([&](const Shape& shape) { return findNamed(ofKey, shape.name) != nullptr; });
    return ofClip + ofKey;
}

/// One for each name that the clip uses: points and then boxes, in natural order.
QList<Mark> marksOf(const Clip& clip);
QStringList markNames(const Project& project, Mark::Kind kind);

/// Null if the key does not show it. The pointer lasts until the clip changes.
const Point* findPoint(const Clip& clip, const Key& key, const Mark& mark);
const Box* findBox(const Clip& clip, const Key& key, const Mark& mark);
bool shows(const Clip& clip, const Key& key, const Mark& mark);
/// Whether the key has its own of that name.
bool owns(const Key& key, const Mark& mark);
/// Whether both keys show the same under that name.
bool showAlike(const Clip& clip, const Key& a, const Key& b, const Mark& mark);
/// The indices of the first and last keys of the unbroken run, round `key`, that shows the mark.
std::pair<qsizetype, qsizetype> runOf(const Clip& clip, qsizetype key, const Mark& mark);

/// Changes the point or box that each of these keys shows: the key's own, or else the clip's, changed once.
void editPoint(Clip& clip, const QList<Id>& keys, const Mark& mark,
               const std::function<void(Point&)>& change);
void editBox(Clip& clip, const QList<Id>& keys, const Mark& mark, const std::function<void(Box&)>& change);
void removeMark(Clip& clip, const QList<Id>& keys, const Mark& mark);
/// Returns the renamed mark, as it is on the first key that had it. A point replaces any of its new name.
Mark renameMark(Clip& clip, const QList<Id>& keys, const Mark& mark, const QString& name);

/// Adds to the key's own, beside any of that name that it shows, and returns the new one.
Mark addBox(Clip& clip, qsizetype key, const Box& box);
/// Replaces the key's own of that name.
void putPoint(Key& key, const Point& point);

/// Puts it on every key, as the clip's, and beside or in place of what any key has of that name.
void addBoxToClip(Clip& clip, const Box& box);
void putPointOnClip(Clip& clip, const Point& point);
/// Which of the key's boxes of that name it is.
Mark markOf(const Clip& clip, const Key& key, const Box& box);

// These act on all that share the mark's name.

/// Makes the keys from `first` to `last` show what `from` shows.
void copyMark(Clip& clip, const Mark& mark, qsizetype from, qsizetype first, qsizetype last);
/// Turning it on copies it from the nearest key that has it, earlier if there is one.
void setMarkOnKey(Clip& clip, const Mark& mark, qsizetype key, bool on);
/// Replaces the keys' own with one for the whole clip, as `key` shows it.
void giveMarkToClip(Clip& clip, const Mark& mark, qsizetype key);
/// Makes every key of `to` show what `from` has for the whole clip, moved by `shift`.
void copyMarkToClip(const Clip& from, const Mark& mark, QPointF shift, Clip& to);
/// Gives each key its own copy of the clip's, which then goes.
void giveMarkToKeys(Clip& clip, const Mark& mark);

} // namespace cel
