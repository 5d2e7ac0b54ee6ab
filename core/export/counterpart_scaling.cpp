#include "export/counterpart_scaling.h"

#include "base/text.h"
#include "export/frame_scaling.h"
#include "export/skin_choice.h"

#include <cmath>

namespace cel {
namespace {

/// Along one side: clear pixels to add before the counterpart, or if below 0, after it.
int marginAlong(int difference, int scaledDifference, double scale)
{
    if (difference % 2 == 0)
        return 0;
    const int margin = scaledDifference - 2 * static_cast<int>(std::lround((scaledDifference - scale) / 2));
    return margin == 1 ? 0 : margin;
}

QPoint marginFor(QSize original, QSize counterpart, double scale)
{
    const QSize before = counterpart - original;
    const QSize after = scaledSize(counterpart, scale) - scaledSize(original, scale);
    return {marginAlong(before.width(), after.width(), scale),
            marginAlong(before.height(), after.height(), scale)};
}

FrameImage withMargin(FrameImage image, QPoint margin)
{
    image.size += QSize(std::abs(margin.x()), std::abs(margin.y()));
    if (!image.isBlank())
        image.offset += QPoint(std::max(margin.x(), 0), std::max(margin.y(), 0));
    return image;
}

/// For each frame, the margins that it is needed with. It has the first itself, and a copy has each other.
using Margins = QHash<QString, QList<QPoint>>;

QString nameWithMargin(const QString& frame, QPoint margin, const Art& art)
{
    return uniqueName(frame + fill("~%1_%2", margin.x(), margin.y()),
                      [&](const QString& name) { return art.frame(name) != nullptr; });
}

void addMargins(SourceArt& scaled, const Margins& margins, const Art& art)
{
    const QList<Frame> frames = scaled.frames;
    for (qsizetype index = 0; index < frames.size(); ++index) {
        const QList<QPoint> wanted = margins.value(frames[index].name);
        for (const QPoint margin : wanted) {
            Frame frame = frames[index];
            frame.image = withMargin(frame.image, margin);
            if (margin == wanted.first()) {
                scaled.frames[index] = frame;
                continue;
            }
            frame.name = nameWithMargin(frame.name, margin, art);
            scaled.frames.append(frame);
            scaled.content.cuts.append(Cut(scaled.content.cuts.at(index)));
        }
    }
}

} // namespace

void scaleEmptyCounterparts(QList<Frame*>& frames, const ExportContent& content, double scale)
{
    QSet<QString> counterparts;
    for (const Skin& skin : content.project.skins) {
        for (const QString& frame : counterpartsOfShown(skin, {}, content.project, content.art))
            counterparts.insert(frame);
    }
    const auto empty = std::stable_partition(frames.begin(), frames.end(), [&](const Frame* frame) {
        return !frame->image.isBlank() || !counterparts.contains(frame->name);
    });
    std::for_each(empty, frames.end(),
                  [&](Frame* frame) { frame->image.size = scaledSize(frame->image.size, scale); });
    frames.resize(empty - frames.begin());
}

void keepCounterpartsInPlace(QList<SourceArt>& scaled, ExportContent& content, double scale)
{
    if (scale == 1 || content.project.skins.isEmpty())
        return;
    const QSet<QString> shown = framesShownBy(content.project.clips);
    Margins margins;
    for (const QString& frame : shown)
        margins.insert(frame, {QPoint()});
    for (Skin& skin : content.project.skins) {
        const QMap<QString, QString> pairs = counterpartsOfShown(skin, shown, content.project, content.art);
        for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
            const Frame* original = content.art.frame(pair.key());
            const Frame* counterpart = content.art.frame(*pair);
            if (original == nullptr || counterpart == nullptr)
                continue;
            const QPoint margin = marginFor(original->image.size, counterpart->image.size, scale);
            QList<QPoint>& wanted = margins[*pair];
            if (!wanted.contains(margin))
                wanted.append(margin);
            if (margin != wanted.first())
                skin.frames.insert(pair.key(), nameWithMargin(*pair, margin, content.art));
        }
    }
    for (SourceArt& art : scaled)
        addMargins(art, margins, content.art);
}

} // namespace cel
