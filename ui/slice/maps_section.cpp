#include "slice/maps_section.h"

#include "art/source_maps.h"
#include "base/text.h"
#include "context/wording.h"
#include "slice/frame_picking.h"

#include <QActionGroup>

namespace cel::ui {

std::optional<MapKind> shownMapOf(const Commands& commands)
{
    if (commands.action("slice.showNormals")->isChecked())
        return MapKind::Normal;
    return commands.action("slice.showEmission")->isChecked() ? std::optional(MapKind::Emission)
                                                              : std::nullopt;
}

MapsSection::MapsSection(Editor& editor) : Section(tr("Maps")), m_editor(editor)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const Command& command, std::optional<MapKind> kind) {
        const auto isEnabled = [this, kind] {
            const SourceArt* art = selectedArt(m_editor.document);
            return m_editor.workspace() == WorkspaceKind::Slice && art != nullptr &&
                   (!kind || hasMap(*art, *kind));
        };
        group->addAction(editor.commands.addToggle(
            Commands::Menu::Source, command, !kind, [this](bool) { emit shownMapChanged(); }, isEnabled));
    };
    editor.commands.addSeparator(Commands::Menu::Source);
    add({"slice.showArt", tr("Show the Art"), {}, {}, tr("Art")}, std::nullopt);
    add({"slice.showNormals", tr("Show the Normal Map"), {}, {}, tr("Normals")}, MapKind::Normal);
    add({"slice.showEmission", tr("Show the Emission Map"), {}, {}, tr("Emission")}, MapKind::Emission);
    m_files->setObjectName("maps.files");
    m_messages->setObjectName("maps.messages");
    addRow(segments(group->actions()));
    addRow(m_files);
    addRow(m_messages);
    editor.follow(this, Topic::SelectedSource, [this] { refresh(); });
}

void MapsSection::refresh()
{
    const SourceArt* art = selectedArt(m_editor.document);
    if (const std::optional<MapKind> kind = shownMapOf(m_editor.commands);
        kind && (art == nullptr || !hasMap(*art, *kind)))
        m_editor.commands.action("slice.showArt")->setChecked(true);
    while (art != nullptr && art->original)
        art = art->original.get();
    const SourceMaps maps = art != nullptr ? art->maps.value_or(SourceMaps()) : SourceMaps();
    setVisible(!maps.files.isEmpty());
    QStringList names;
    for (const QString& file : maps.files)
        names.append(file.section(u'/', -1));
    m_files->setText(firstFew(names));
    m_messages->setText(sentencesOf(maps.diagnostics));
    setRowVisible(m_messages, !m_messages->text().isEmpty());
}

} // namespace cel::ui
