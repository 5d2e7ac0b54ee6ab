#include "project/project_rows.h"

#include "context/wording.h"
#include "model/edits.h"
#include "model/uses.h"

namespace cel::ui {
namespace {

using Kind = ProjectRow::Kind;

/// Outermost first. An empty part of a name makes no folder.
QStringList foldersOf(const QString& name)
{
    QStringList folders;
    for (qsizetype slash = name.indexOf(u'/'); slash >= 0; slash = name.indexOf(u'/', slash + 1)) {
        if (slash > 0 && name[slash - 1] != u'/' && slash + 1 < name.size())
            folders.append(name.first(slash));
    }
    return folders;
}

class Lister {
public:
    Lister(const Document& document, const QString& search, const QSet<QString>& open)
        : m_document(document), m_search(search), m_open(open)
    {
    }

    [[nodiscard]] ProjectRow sources() const
    {
        ProjectRow top = heading(Heading::Sources, Wording::tr("Sources"));
        for (const Source& source : m_document.project().sources) {
            const SourceArt& art = *m_document.art().source(source.id);
            ProjectRow row{Kind::Source, top.heading, titleOf(source, art.content.kind), source.id};
            row.isOpen = m_open.contains(row.key());
            const bool isFound = matches(row.name);
            for (qsizetype i = 0; (row.isOpen || !isFound) && i < art.frames.size(); ++i) {
                if (!art.frames[i].isRemoved && (isFound || matches(art.frames[i].name)))
                    row.children.append({.kind = Kind::Frame,
                                         .heading = top.heading,
                                         .name = art.frames[i].name,
                                         .depth = 1});
            }
            if (isFound || !row.children.isEmpty())
                top.children.append(row);
        }
        top.count = top.children.size();
        return top;
    }

    /// A folder stands where its first item would.
    template <class Item>
    [[nodiscard]] ProjectRow inFolders(Heading which, const QString& title, Kind kind,
                                       const QList<Item>& items) const
    {
        ProjectRow top = heading(which, title);
        QHash<QString, qsizetype> placeOfFolder;
        for (const Item& item : items) {
            if (!matches(item.name))
                continue;
            ProjectRow* parent = &top;
            int depth = 0;
            for (const QString& folder : foldersOf(item.name)) {
                ++parent->count;
                if (!placeOfFolder.contains(folder)) {
                    placeOfFolder.insert(folder, parent->children.size());
                    ProjectRow row{.kind = Kind::Folder, .heading = which, .name = folder, .depth = depth};
                    row.isOpen = !m_search.isEmpty() || m_open.contains(row.key());
                    parent->children.append(row);
                }
                parent = &parent->children[placeOfFolder.value(folder)];
                ++depth;
            }
            ++parent->count;
            parent->children.append(
                {.kind = kind, .heading = which, .name = item.name, .id = item.id, .depth = depth});
        }
        return top;
    }

    [[nodiscard]] ProjectRow events() const
    {
        ProjectRow top = heading(Heading::Events, Wording::tr("Events"));
        for (const QString& name : eventNames(m_document.project())) {
            ProjectRow row{Kind::Event, top.heading, name};
            row.isOpen = m_open.contains(row.key());
            for (const Use& use : row.isOpen ? usesOfEvent(m_document.project(), name) : QList<Use>())
                row.children.append({Kind::Use, top.heading, use.text, use.owner, use.part, 1});
            if (matches(name))
                top.children.append(row);
        }
        top.count = top.children.size();
        return top;
    }

private:
    [[nodiscard]] bool matches(const QString& name) const
    {
        return m_search.isEmpty() || name.contains(m_search, Qt::CaseInsensitive);
    }
    [[nodiscard]] ProjectRow heading(Heading which, const QString& title) const
    {
        ProjectRow row{Kind::Heading, which, title};
        row.isOpen = !m_search.isEmpty() || m_open.contains(row.key());
        return row;
    }

    const Document& m_document;
    const QString& m_search;
    const QSet<QString>& m_open;
};

} // namespace

// Not in the class, where QList would ask whether it exists while it is still being declared.
bool ProjectRow::operator==(const ProjectRow& other) const = default;

QString ProjectRow::key() const
{
    const QString head = QString::number(static_cast<int>(heading));
    if (kind == Kind::Heading)
        return head;
    return head + u' ' + (kind == Kind::Source ? QString::number(id.value) : name);
}

QList<ProjectRow> projectRows(const Document& document, const QString& search, const QSet<QString>& open)
{
    const Lister lister(document, search, open);
    QList<ProjectRow> rows{
        lister.sources(),
        lister.inFolders(Heading::Clips, Wording::tr("Clips"), Kind::Clip, document.project().clips),
        lister.inFolders(Heading::Machines, Wording::tr("Machines"), Kind::Machine,
                         document.project().machines),
        lister.events()};
    if (const QList<Character>& characters = document.project().characters; !characters.isEmpty())
        rows.append(
            lister.inFolders(Heading::Characters, Wording::tr("Characters"), Kind::Character, characters));
    if (const QList<Skin>& skins = document.project().skins; !skins.isEmpty())
        rows.append(lister.inFolders(Heading::Skins, Wording::tr("Skins"), Kind::Skin, skins));
    return rows;
}

QSet<QString> keysAbove(Heading heading, const QString& name)
{
    QSet<QString> keys{ProjectRow{Kind::Heading, heading}.key()};
    for (const QString& folder : foldersOf(name))
        keys.insert(ProjectRow{Kind::Folder, heading, folder}.key());
    return keys;
}

} // namespace cel::ui
