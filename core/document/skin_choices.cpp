#include "document/skin_choices.h"

#include "art/counterparts.h"

#include <algorithm>

namespace cel {

ShownFrames::ShownFrames(const QList<const Clip*>& clips, const Art& art)
{
    for (const Clip* clip : clips) {
        for (const Key& key : clip->keys) {
            if (m_frames.contains(key.frame))
                continue;
            m_frames.insert(key.frame);
            m_names.append(key.frame);
            if (const SourceArt* source = art.source(art.sourceOf(key.frame)))
                m_sources.insert(source->source.name);
        }
    }
}

bool ShownFrames::areDressedBy(const Skin& skin) const
{
    return std::any_of(skin.sources.keyBegin(), skin.sources.keyEnd(),
                       [this](const QString& source) { return m_sources.contains(source); }) ||
           std::any_of(skin.frames.keyBegin(), skin.frames.keyEnd(),
                       [this](const QString& frame) { return m_frames.contains(frame); });
}

Skin ShownFrames::narrowed(const Skin& skin) const
{
    using Pair = QMap<QString, QString>::iterator;
    Skin narrow = skin;
    narrow.sources.removeIf([this](Pair pair) { return !m_sources.contains(pair.key()); });
    narrow.frames.removeIf([this](Pair pair) { return !m_frames.contains(pair.key()); });
    return narrow;
}

QStringList skinsOfferedTo(const CharacterPart& part, const ShownFrames& frames, const Project& project)
{
    const QString folder = part.name + u'/';
    QStringList own;
    QStringList others;
    for (const Skin& skin : project.skins) {
        if (skin.name.startsWith(folder))
            own.append(skin.name);
        else if (frames.areDressedBy(skin))
            others.append(skin.name);
    }
    QStringList offered = own + QStringList{QString()} + others;
    if (!offered.contains(part.skin))
        offered.append(part.skin);
    return offered;
}

const Frame* sampleOf(const Skin& skin, const ShownFrames& frames, const Project& project, const Art& art)
{
    // A source at a time, since the first nearly always gives one.
    QHash<QString, QString> counterparts;
    const SourceArt* paired = nullptr;
    for (const QString& name : frames.names()) {
        const SourceArt* source = art.source(art.sourceOf(name));
        if (source != nullptr && std::exchange(paired, source) != source) {
            const QString& own = source->source.name;
            Skin ofSource{.id = {}, .frames = skin.frames};
            if (skin.sources.contains(own))
                ofSource.sources.insert(own, skin.sources.value(own));
            counterparts = counterpartsOf(ofSource, project, art);
        }
        if (const Frame* frame = art.frame(counterparts.value(name));
            frame != nullptr && !frame->image.isBlank())
            return frame;
    }
    return nullptr;
}

} // namespace cel
