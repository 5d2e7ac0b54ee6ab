#include "slice/recolor_commands.h"

#include "art/recolor_edits.h"
#include "art/recolored_art.h"
#include "base/text.h"
#include "context/dialogs.h"
#include "slice/frame_picking.h"

#include <QFileInfo>
#include <QWidget>

namespace cel::ui {

bool isRecolor(const Document& document)
{
    return document.source() != nullptr && !document.source()->recolors.isEmpty();
}

void changeColors(Document& document, const QString& text, const ColorMap& changes, bool merge)
{
    ColorMap colors = document.source()->colors;
    colors.insert(changes);
    colors.removeIf([](ColorMap::iterator pair) { return pair.key() == *pair; });
    document.edit(
        text,
        [&](Project& project, Selection& selection) { setRecolorColors(project, selection.source, colors); },
        merge);
}

RecolorCommands::RecolorCommands(Editor& editor, QWidget* parent)
    : QObject(parent), m_editor(editor), m_document(editor.document), m_parent(parent)
{
    constexpr auto menu = Commands::Menu::Source;
    Commands& commands = editor.commands;
    const auto hasFrames = [this] {
        const SourceArt* art = selectedArt(m_document);
        return m_editor.workspace() == WorkspaceKind::Slice && art != nullptr && !art->frames.isEmpty();
    };
    const auto showsRecolor = [this, hasFrames] { return hasFrames() && isRecolor(m_document); };
    commands.addSeparator(menu);
    commands.add(
        menu, {"recolor.new", tr("New Re&colour"), "plus"}, [this] { make({m_document.selection().source}); },
        hasFrames);
    commands.add(
        menu, {"recolor.newOfFigure", tr("New Recolour of All Its S&heets")},
        [this] {
            make(sourcesOfFigure(m_document.project(), m_document.art(), m_document.selection().source));
        },
        hasFrames);
    commands.addToggle(
        menu, {"recolor.pick", tr("&Pick Colours to Change"), "picker"}, false, [](bool) {}, showsRecolor);
    commands.add(
        menu, {"recolor.fromImages", tr("Colours from &Two Images…"), {}, {}, tr("From two images…")},
        [this] { takeFromTwoImages(); }, showsRecolor);
    commands.add(
        menu,
        {"recolor.fromRepaint",
         tr("Colours from a Repainted &Frame…"),
         {},
         {},
         tr("From a repainted frame…")},
        [this] { takeFromRepaint(); }, showsRecolor);
}

void RecolorCommands::make(const QList<Id>& originals)
{
    const QString name = uniqueName("recolour", [this](const QString& any) {
        return !isFreeRecolorName(m_document.project(), m_document.art(), any);
    });
    m_document.edit(tr("New Recolour"), [&](Project& project, Selection& selection) {
        selection.source = addRecolors(project, originals, name).value(originals.indexOf(selection.source));
        selection.frames.clear();
    });
    m_editor.commands.action("recolor.pick")->setChecked(true);
}

QString RecolorCommands::askForImage(const QString& title, const QString& folder) const
{
    return askForFile(m_parent, title, folder, tr("Images (%1)").arg(imageNamePatterns().join(u' ')));
}

void RecolorCommands::takeFromTwoImages()
{
    const QString before =
        askForImage(tr("Choose the Image with the Original Colours"), m_editor.workingFolder());
    const QString after =
        before.isEmpty() ? QString()
                         : askForImage(tr("Choose the Image with the New Colours"), QFileInfo(before).path());
    if (Diagnostics diagnostics; !after.isEmpty())
        take(decodeImageFile(before, diagnostics), after, diagnostics);
}

void RecolorCommands::takeFromRepaint()
{
    const QString file = askForImage(tr("Choose the Image with the New Colours"), m_editor.workingFolder());
    if (file.isEmpty())
        return;
    Diagnostics diagnostics;
    const QImage repainted = decodeImageFile(file, diagnostics);
    const QImage before = repainted.isNull() ? QImage()
                                             : originalOfRepaint(*selectedArt(m_document), repainted,
                                                                 m_document.selection().frames);
    if (before.isNull() && !diagnostics.hasErrors())
        diagnostics.error({file}, tr("it is %1 × %2 px, and neither the sheet nor any frame has that size")
                                      .arg(repainted.width())
                                      .arg(repainted.height()));
    take(before, file, diagnostics);
}

void RecolorCommands::take(const QImage& before, const QString& afterFile, Diagnostics& diagnostics)
{
    const QImage after = before.isNull() ? QImage() : decodeImageFile(afterFile, diagnostics);
    const std::optional<ColorMap> colors =
        after.isNull() ? std::nullopt : colorsBetween(before, after, {afterFile}, diagnostics);
    if (colors)
        changeColors(m_document, tr("Take Colours"), *colors);
    else
        showFailure(m_parent, tr("The colours could not be taken."), diagnostics);
}

} // namespace cel::ui
