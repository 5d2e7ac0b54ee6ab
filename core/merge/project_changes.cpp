#include "merge/project_changes.h"

#include "import/sheet_clips.h"
#include "merge/change_wording.h"
#include "merge/item_pairing.h"
#include "merge/project_tree.h"
#include "merge/renames.h"
#include "model/machine_edits.h"
#include "model/places.h"

#include <QSet>

namespace cel {
namespace {

QHash<QString, quint64> hashesOfFrames(const Project& project)
{
    QHash<QString, quint64> hashes;
    for (const Source& source : project.sources) {
        for (const FrameRecord& record : source.frames) {
            if (!record.isRemoved)
                hashes.insert(record.name, record.hash);
        }
    }
    return hashes;
}

QStringList framesShownBy(const Clip& clip)
{
    QStringList frames = framesOfClip(clip);
    frames.removeDuplicates();
    return frames;
}

/// What follows from the art is told by its frames alone.
Json treeToCompare(Project project, const QString& path)
{
    project.folders.clear();
    for (Source& source : project.sources) {
        source.frames.clear();
        source.tags.clear();
        source.machines.clear();
    }
    Json tree = treeOf(project, path);
    std::erase_if(tree.items, [](const Json& member) { return member.key == u"requires"; });
    return tree;
}

QString nameIn(const Json* item)
{
    const Json* name = item != nullptr ? item->find(u"name") : nullptr;
    return name != nullptr ? name->text : QString();
}

/// What a state or a variant plays, to be compared with its namesake.
QMap<QString, QStringList> bindingsOf(const Machine* machine)
{
    QMap<QString, QStringList> bindings;
    if (machine == nullptr)
        return bindings;
    for (const State& state : machine->states)
        bindings.insert(state.name, clipsOf(state));
    for (const Variant& variant : machine->variants) {
        for (auto bound = variant.clips.begin(); bound != variant.clips.end(); ++bound)
            bindings.insert(variant.name + u'\n' + bound.key(), *bound);
    }
    return bindings;
}

class ChangeLister {
public:
    ChangeLister(Project before, Project after) : m_before(std::move(before)), m_after(std::move(after))
    {
        for (const NoticedRename& rename : catchUpWithRenames(m_before, m_after)) {
            if (rename.holder.isEmpty())
                m_renames[rename.item].append(fill(Tr::tr("renamed from \"%1\""), rename.before));
            else
                m_renames[rename.holder].append(
                    fill(Tr::tr("%1: renamed from \"%2\""), rename.item, rename.before));
        }
        m_oldHashes = hashesOfFrames(m_before);
        m_newHashes = hashesOfFrames(m_after);
    }

    QList<ItemChange> list(const QString& path) &&
    {
        Json before = treeToCompare(m_before, path);
        Json after = treeToCompare(m_after, path);
        QStringList lists;
        for (const Json* tree : {&after, &before}) {
            for (const Json& member : tree->items) {
                if (member.is(Json::Type::List) && member.oneItemALine && !lists.contains(member.key))
                    lists.append(member.key);
            }
        }
        for (const QString& key : std::as_const(lists))
            compareLists(key, itemsOf(before.find(key)), itemsOf(after.find(key)));
        for (auto rename = m_renames.cbegin(); rename != m_renames.cend(); ++rename)
            m_changes.append({.title = rename.key(), .details = *rename});

        for (Json* tree : {&before, &after})
            std::erase_if(tree->items, [&](const Json& member) { return lists.contains(member.key); });
        if (const QStringList details = differencesInWords(before, after) + m_reorderings; !details.isEmpty())
            m_changes.prepend({.title = Tr::tr("the project"), .details = details});
        return std::move(m_changes);
    }

private:
    void compareLists(const QString& key, std::span<const Json> before, std::span<const Json> after)
    {
        const QList<qsizetype> pairs = pairItems(before, after);
        for (qsizetype index = 0; index < pairs.size(); ++index)
            compareItems(key, index, pairs[index] >= 0 ? &before[pairs[index]] : nullptr, &after[index]);
        const QSet<qsizetype> kept(pairs.begin(), pairs.end());
        for (qsizetype index = 0; index < std::ssize(before); ++index) {
            if (!kept.contains(index))
                compareItems(key, index, &before[index], nullptr);
        }
        m_reorderings += reorderingInWords(key, pairs);
    }

    void compareItems(const QString& key, qsizetype index, const Json* before, const Json* after)
    {
        const Json* present = after != nullptr ? after : before;
        const QString name = nameIn(present);
        ItemChange change{.title = describeListItem(key, *present, index)};
        if (before == nullptr || after == nullptr) {
            change.kind = before == nullptr ? ItemChange::Kind::Added : ItemChange::Kind::Removed;
        } else {
            change.details = m_renames.take(change.title) + differencesInWords(*before, *after);
            if (key == u"sources" || key == u"clips")
                change.details += artInWords(key == u"sources", name);
            if (change.details.isEmpty())
                return;
        }
        chooseClips(key, name, change);
        m_changes.append(change);
    }

    [[nodiscard]] bool isRepainted(const QString& frame) const
    {
        const quint64 was = m_oldHashes.value(frame);
        const quint64 is = m_newHashes.value(frame);
        return was != 0 && is != 0 && was != is;
    }

    [[nodiscard]] QStringList artInWords(bool isSource, const QString& name) const
    {
        QStringList lines;
        const auto tell = [&](const QString& pattern, QStringList frames, const auto& isMeant) {
            frames.removeIf(std::not_fn(isMeant));
            if (!frames.isEmpty())
                lines.append(fill(pattern, firstFew(frames)));
        };
        const QStringList frames =
            isSource ? framesOfSource(m_after, name) : framesShownBy(*findNamed(m_after.clips, name));
        tell(Tr::tr("repainted: %1"), frames, [this](const QString& it) { return isRepainted(it); });
        const QStringList oldFrames = isSource ? framesOfSource(m_before, name) : QStringList();
        if (oldFrames.isEmpty())
            return lines;
        tell(Tr::tr("frames added: %1"), frames,
             [this](const QString& it) { return m_newHashes.contains(it) && !m_oldHashes.contains(it); });
        tell(Tr::tr("frames removed: %1"), oldFrames,
             [this](const QString& it) { return m_oldHashes.contains(it) && !m_newHashes.contains(it); });
        return lines;
    }

    static QStringList framesOfSource(const Project& project, const QString& name)
    {
        const Source* source = findNamed(project.sources, name);
        return source != nullptr ? namesOf(source->frames) : QStringList();
    }

    /// The first that shows a repainted frame of it, or else any frame.
    [[nodiscard]] QString clipOfSource(const Project& project, const QString& name) const
    {
        const QStringList own = framesOfSource(project, name);
        const QSet<QString> frames(own.begin(), own.end());
        QString first;
        for (const Clip& clip : project.clips) {
            for (const Key& key : clip.keys) {
                if (frames.contains(key.frame) && isRepainted(key.frame))
                    return clip.name;
                if (first.isEmpty() && frames.contains(key.frame))
                    first = clip.name;
            }
        }
        return first;
    }

    /// Those of the first state that plays another clip, or else of the initial state.
    [[nodiscard]] std::pair<QString, QString> clipsOfMachine(const QString& name) const
    {
        const Machine* was = findNamed(m_before.machines, name);
        const Machine* is = findNamed(m_after.machines, name);
        const QMap<QString, QStringList> before = bindingsOf(was);
        const QMap<QString, QStringList> after = bindingsOf(is);
        QStringList states = was != nullptr && is != nullptr ? after.keys() + before.keys() : QStringList();
        states.removeIf([&](const QString& state) { return before.value(state) == after.value(state); });
        const QString shown = states.value(0, initialStateOf(is != nullptr ? *is : *was));
        return {before.value(shown).value(0), after.value(shown).value(0)};
    }

    void chooseClips(const QString& key, const QString& name, ItemChange& change) const
    {
        std::pair<QString, QString> clips;
        if (key == u"clips") {
            change.item = idOfNamed(m_after.clips, name);
            clips = {name, name};
        } else if (key == u"sources") {
            change.item = idOfNamed(m_after.sources, name);
            clips = {clipOfSource(m_before, name), clipOfSource(m_after, name)};
        } else if (key == u"machines") {
            change.item = idOfNamed(m_after.machines, name);
            clips = clipsOfMachine(name);
        } else if (key == u"characters") {
            change.item = idOfNamed(m_after.characters, name);
        } else if (key == u"skins") {
            change.item = idOfNamed(m_after.skins, name);
        }
        change.oldClip = idOfNamed(m_before.clips, clips.first);
        change.newClip = idOfNamed(m_after.clips, clips.second);
    }

    Project m_before;
    Project m_after;
    QMap<QString, QStringList> m_renames; ///< Those not yet told, by the title that they go under.
    QHash<QString, quint64> m_oldHashes;
    QHash<QString, quint64> m_newHashes;
    QStringList m_reorderings;
    QList<ItemChange> m_changes;
};

} // namespace

QList<ItemChange> changesBetween(const Project& before, const Project& after, const QString& path)
{
    return ChangeLister(before, after).list(path);
}

} // namespace cel
