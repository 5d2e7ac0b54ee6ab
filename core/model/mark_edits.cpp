#include "model/mark_edits.h"

#include "base/text.h"
#include "model/runs.h"

#include <QSet>

namespace cel {
namespace {

/// Calls function(the clip's list, a key's list), as pointers to members.
template <class Function>
auto withLists(Mark::Kind kind, const Function& function)
{
    return kind == Mark::Kind::Point ? function(&Clip::points, &Key::points)
                                     : function(&Clip::boxes, &Key::boxes);
}

template <class Shape>
qsizetype indexOf(const QList<Shape>& shapes, const Mark& mark)
{
    qsizetype before = mark.nth;
    for (qsizetype i = 0; i < shapes.size(); ++i) {
        if (shapes[i].name == mark.name && before-- == 0)
            return i;
    }
    return -1;
}

template <class Shape>
QList<Shape> allNamed(QList<Shape> shapes, const QString& name)
{
    shapes.removeIf([&](const Shape& shape) { return shape.name != name; });
    return shapes;
}

template <class Shape>
const QList<Shape>* holderOf(const QList<Shape>& ofClip, const QList<Shape>& ofKey, const QString& name)
{
    return findNamed(ofKey, name) != nullptr ? &ofKey : &ofClip;
}

template <class Shape>
const Shape* findShown(const QList<Shape>& ofClip, const QList<Shape>& ofKey, const Mark& mark)
{
    const QList<Shape>& shapes = *holderOf(ofClip, ofKey, mark.name);
    const qsizetype index = indexOf(shapes, mark);
    return index >= 0 ? &shapes[index] : nullptr;
}

/// The new ones take the place of the first old one, so that the file changes little.
template <class Shape>
void replaceNamed(QList<Shape>& shapes, const QString& name, const QList<Shape>& replacements)
{
    const qsizetype old = indexOf(shapes, {{}, name});
    shapes.removeIf([&](const Shape& shape) { return shape.name == name; });
    const qsizetype at = old >= 0 ? old : shapes.size();
    shapes = shapes.first(at) + replacements + shapes.sliced(at);
}

/// Calls change(list, index) once for each list that gives one of the keys the mark.
template <class Shape, class Change>
void forEachHolder(Clip& clip, QList<Shape> Clip::*ofClip, QList<Shape> Key::*ofKey, const QList<Id>& keys,
                   const Mark& mark, const Change& change)
{
    const auto changeIn = [&](QList<Shape>& shapes) {
        if (const qsizetype index = indexOf(shapes, mark); index >= 0)
            change(shapes, index);
    };
    const QSet<Id> chosen(keys.begin(), keys.end());
    bool usesClips = false;
    for (Key& key : clip.keys) {
        if (chosen.contains(key.id) && owns(key, mark))
            changeIn(key.*ofKey);
        else if (chosen.contains(key.id))
            usesClips = true;
    }
    if (usesClips)
        changeIn(clip.*ofClip);
}

void translate(Point& point, QPointF shift)
{
    point.position += shift;
}

void translate(Box& box, QPointF shift)
{
    box.rect.translate(shift);
}

void addNames(QSet<QString>& names, const Clip& clip, Mark::Kind kind)
{
    withLists(kind, [&](auto ofClip, auto ofKey) {
        for (const auto& shape : clip.*ofClip)
            names.insert(shape.name);
        const Key* before = nullptr;
        for (const Key& key : clip.keys) {
            const auto nameOf = [](const auto& shape) -> const QString& { return shape.name; };
            // Most keys have the names of the one before, and comparing is quicker than hashing.
            if (before == nullptr || !std::ranges::equal(key.*ofKey, before->*ofKey, {}, nameOf, nameOf)) {
                for (const auto& shape : key.*ofKey)
                    names.insert(shape.name);
            }
            before = &key;
        }
    });
}

QStringList sorted(const QSet<QString>& names)
{
    QStringList list = names.values();
    list.sort();
    std::stable_sort(list.begin(), list.end(), naturalLess);
    return list;
}

} // namespace

QList<Mark> marksOf(const Clip& clip)
{
    QList<Mark> marks;
    for (const Mark::Kind kind : {Mark::Kind::Point, Mark::Kind::Box}) {
        QSet<QString> names;
        addNames(names, clip, kind);
        for (const QString& name : sorted(names))
            marks.append({kind, name});
    }
    return marks;
}

QStringList markNames(const Project& project, Mark::Kind kind)
{
    QSet<QString> names;
    for (const Clip& clip : project.clips)
        addNames(names, clip, kind);
    return sorted(names);
}

const Point* findPoint(const Clip& clip, const Key& key, const Mark& mark)
{
    return mark.kind == Mark::Kind::Point ? findShown(clip.points, key.points, mark) : nullptr;
}

const Box* findBox(const Clip& clip, const Key& key, const Mark& mark)
{
    return mark.kind == Mark::Kind::Box ? findShown(clip.boxes, key.boxes, mark) : nullptr;
}

bool shows(const Clip& clip, const Key& key, const Mark& mark)
{
    return findPoint(clip, key, mark) != nullptr || findBox(clip, key, mark) != nullptr;
}

bool owns(const Key& key, const Mark& mark)
{
    return withLists(mark.kind,
                     [&](auto, auto ofKey) { return findNamed(key.*ofKey, mark.name) != nullptr; });
}

bool showAlike(const Clip& clip, const Key& a, const Key& b, const Mark& mark)
{
    return withLists(mark.kind, [&](auto ofClip, auto ofKey) {
        for (Mark each = mark.first();; ++each.nth) {
            const auto* onA = findShown(clip.*ofClip, a.*ofKey, each);
            const auto* onB = findShown(clip.*ofClip, b.*ofKey, each);
            if (onA == nullptr || onB == nullptr || *onA != *onB)
                return onA == onB;
        }
    });
}

std::pair<qsizetype, qsizetype> runOf(const Clip& clip, qsizetype key, const Mark& mark)
{
    return runAround(clip, key, [&](qsizetype each) { return shows(clip, clip.keys[each], mark.first()); });
}

void editPoint(Clip& clip, const QList<Id>& keys, const Mark& mark, const std::function<void(Point&)>& change)
{
    forEachHolder(clip, &Clip::points, &Key::points, keys, mark,
                  [&](QList<Point>& points, qsizetype index) { change(points[index]); });
}

void editBox(Clip& clip, const QList<Id>& keys, const Mark& mark, const std::function<void(Box&)>& change)
{
    forEachHolder(clip, &Clip::boxes, &Key::boxes, keys, mark,
                  [&](QList<Box>& boxes, qsizetype index) { change(boxes[index]); });
}

void removeMark(Clip& clip, const QList<Id>& keys, const Mark& mark)
{
    withLists(mark.kind, [&](auto ofClip, auto ofKey) {
        forEachHolder(clip, ofClip, ofKey, keys, mark,
                      [](auto& shapes, qsizetype index) { shapes.removeAt(index); });
    });
}

Mark renameMark(Clip& clip, const QList<Id>& keys, const Mark& mark, const QString& name)
{
    std::optional<qsizetype> nth;
    const auto rename = [&](auto& shapes, qsizetype index) {
        const qsizetype namesake = mark.kind == Mark::Kind::Point ? indexOf(shapes, {{}, name}) : -1;
        shapes[index].name = name;
        if (namesake >= 0 && namesake != index)
            shapes.removeAt(namesake);
        if (!nth)
            nth = mark.kind == Mark::Kind::Point ? 0 : allNamed(shapes.first(index), name).size();
    };
    withLists(mark.kind,
              [&](auto ofClip, auto ofKey) { forEachHolder(clip, ofClip, ofKey, keys, mark, rename); });
    return nth ? Mark{mark.kind, name, *nth} : mark;
}

Mark addBox(Clip& clip, qsizetype key, const Box& box)
{
    QList<Box>& own = clip.keys[key].boxes;
    const QList<Box> shown = allNamed(*holderOf(clip.boxes, own, box.name), box.name);
    replaceNamed(own, box.name, shown + QList{box});
    return {Mark::Kind::Box, box.name, shown.size()};
}

void putPoint(Key& key, const Point& point)
{
    replaceNamed(key.points, point.name, {point});
}

void addBoxToClip(Clip& clip, const Box& box)
{
    if (!clip.boxes.contains(box))
        clip.boxes.append(box);
    for (Key& key : clip.keys) {
        if (findNamed(key.boxes, box.name) != nullptr && !key.boxes.contains(box))
            key.boxes.append(box);
    }
}

void putPointOnClip(Clip& clip, const Point& point)
{
    replaceNamed(clip.points, point.name, {point});
    for (Key& key : clip.keys)
        replaceNamed(key.points, point.name, {});
}

Mark markOf(const Clip& clip, const Key& key, const Box& box)
{
    const QList<Box> shown = allNamed(*holderOf(clip.boxes, key.boxes, box.name), box.name);
    return {Mark::Kind::Box, box.name, std::max<qsizetype>(shown.lastIndexOf(box), 0)};
}

void copyMark(Clip& clip, const Mark& mark, qsizetype from, qsizetype first, qsizetype last)
{
    withLists(mark.kind, [&](auto ofClip, auto ofKey) {
        const auto own = allNamed(clip.keys.at(from).*ofKey, mark.name);
        const bool isLikeClips = own == allNamed(clip.*ofClip, mark.name);
        for (qsizetype key = first; key <= last; ++key) {
            if (key != from)
                replaceNamed(clip.keys[key].*ofKey, mark.name, isLikeClips ? own.first(0) : own);
        }
    });
}

void setMarkOnKey(Clip& clip, const Mark& mark, qsizetype key, bool on)
{
    const auto has = [&](qsizetype index) { return shows(clip, clip.keys.at(index), mark.first()); };
    if (has(key) == on)
        return;
    if (!on) {
        giveMarkToKeys(clip, mark);
        withLists(mark.kind, [&](auto, auto ofKey) { replaceNamed(clip.keys[key].*ofKey, mark.name, {}); });
        return;
    }
    qsizetype from = key - 1;
    while (from >= 0 && !has(from))
        --from;
    for (qsizetype later = key + 1; from < 0 && later < clip.keys.size(); ++later)
        from = has(later) ? later : -1;
    if (from >= 0)
        copyMark(clip, mark, from, key, key);
}

void giveMarkToClip(Clip& clip, const Mark& mark, qsizetype key)
{
    withLists(mark.kind, [&](auto ofClip, auto ofKey) {
        const auto shown = allNamed(*holderOf(clip.*ofClip, clip.keys.at(key).*ofKey, mark.name), mark.name);
        replaceNamed(clip.*ofClip, mark.name, shown);
        for (Key& each : clip.keys)
            replaceNamed(each.*ofKey, mark.name, {});
    });
}

void copyMarkToClip(const Clip& from, const Mark& mark, QPointF shift, Clip& to)
{
    withLists(mark.kind, [&](auto ofClip, auto ofKey) {
        auto shapes = allNamed(from.*ofClip, mark.name);
        for (auto& shape : shapes)
            translate(shape, shift);
        replaceNamed(to.*ofClip, mark.name, shapes);
        for (Key& key : to.keys)
            replaceNamed(key.*ofKey, mark.name, {});
    });
}

void giveMarkToKeys(Clip& clip, const Mark& mark)
{
    withLists(mark.kind, [&](auto ofClip, auto ofKey) {
        const auto shared = allNamed(clip.*ofClip, mark.name);
        if (shared.isEmpty())
            return;
        replaceNamed(clip.*ofClip, mark.name, {});
        for (Key& key : clip.keys) {
            if (!owns(key, mark))
                key.*ofKey += shared;
        }
    });
}

} // namespace cel
