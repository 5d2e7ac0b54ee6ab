#include "slice/slice_inspector.h"

#include "base/files.h"
#include "base/text.h"
#include "model/spelling.h"
#include "shell/dialogs.h"
#include "shell/wording.h"
#include "slice/frame_picking.h"
#include "theme/icons.h"

#include <QDir>
#include <QtConcurrentRun>

namespace cel::ui {
namespace {

void setCell(Slicing& slicing, QSize cell)
{
    slicing.mode = Slicing::Mode::Grid;
    slicing.cell = cell;
}

/// One row is a strip, which keeps its count even when that does not divide the image.
void setCount(Slicing& slicing, const Grid& shown, QSize image, QSize count)
{
    if (count.height() == 1) {
        slicing.mode = Slicing::Mode::Strip;
        slicing.count = count.width();
        return;
    }
    QSize cell(
        cellLengthFor(count.width(), image.width(), slicing.margin.width(), slicing.spacing.width()),
        cellLengthFor(count.height(), image.height(), slicing.margin.height(), slicing.spacing.height()));
    if (count.width() == shown.columns)
        cell.setWidth(shown.cell.width());
    if (count.height() == shown.rows)
        cell.setHeight(shown.cell.height());
    setCell(slicing, cell);
}

} // namespace

SliceInspector::SliceInspector(Editor& editor) : m_editor(editor), m_document(editor.document)
{
    m_source = makeSourceSection();
    m_slicing = makeSlicingSection();
    m_transparency = makeTransparencySection();
    QToolButton* perRow = textButton(editor.commands.action("clip.perRow"));
    perRow->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_clips->addRow(perRow);
    m_clips->addRow(hintLabel(tr("Or select cells in the order in which they play, and press Ctrl+K.")));
    tightColumn(this)->addWidget(new InspectorPage({m_source, m_slicing, m_transparency, m_clips}));
    connect(&m_guess, &QFutureWatcherBase::finished, this, &SliceInspector::showGuess);
    editor.follow(this, [this] { refresh(); });
}

Section* SliceInspector::makeSourceSection()
{
    auto* section = new Section(tr("Source"));
    QToolButton* browse = iconButton("source.browse", "folder", tr("Choose another file for this source"));
    section->addRow(tr("File"), row({m_file, browse}, {1, 0}));
    section->addRow(tr("Holds"), m_contents);
    section->addRow(m_messages);
    m_messages->setObjectName("source.messages");
    connect(m_file, &TextField::committed, this, [this](const QString& path) {
        if (!path.isEmpty())
            relink(resolvePath(m_editor.workingFolder(), path));
    });
    connect(browse, &QToolButton::clicked, this, [this] {
        const QString path = m_document.source()->path;
        const QString folder = QFileInfo(path).absolutePath();
        relink(QFileInfo(path).suffix().isEmpty() || QFileInfo(path).isDir()
                   ? askForFolder(this, tr("Choose the Source"), folder)
                   : askForFile(this, tr("Choose the Source"), folder,
                                tr("Images and atlases (%1)").arg(sourceNamePatterns().join(u' '))));
    });
    return section;
}

Section* SliceInspector::makeSlicingSection()
{
    auto* section = new Section(tr("Slicing"));
    withRole(m_guessButton, "banner")->setObjectName("slice.guess");
    m_guessButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_guessButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_guessButton->setToolTip(tr("Use the grid that the pixels suggest"));
    section->addRow(m_guessButton);
    connect(m_guessButton, &QToolButton::clicked, this, [this] {
        if (!m_guess.isFinished())
            return;
        recut(tr("Use Detected Grid"), [this](Source& source) {
            setCell(source.slicing, m_guess.result().cell);
            source.slicing.margin = source.slicing.spacing = {0, 0};
        });
    });

    const QStringList xy{tr("X"), tr("Y")};
    m_count = addPair(*section, "slice.count", tr("Count"), {tr("Cols"), tr("Rows")}, 1, setCount);
    m_cell = addPair(*section, "slice.cell", tr("Size"), {tr("W"), tr("H")}, 1,
                     [](Slicing& slicing, const Grid&, QSize image, QSize cell) {
                         setCell(slicing, cell.boundedTo(image));
                     });
    m_margin = addPair(*section, "slice.margin", tr("Margin"), xy, 0,
                       [](Slicing& slicing, const Grid&, QSize, QSize margin) { slicing.margin = margin; });
    m_spacing =
        addPair(*section, "slice.spacing", tr("Spacing"), xy, 0,
                [](Slicing& slicing, const Grid&, QSize, QSize spacing) { slicing.spacing = spacing; });
    m_count.across->setUnit({});
    m_count.down->setUnit({});
    section->addRow(m_skipEmpty);
    connect(m_skipEmpty, &QCheckBox::clicked, this, [this](bool skip) {
        recut(tr("Skip Empty Cells"), [skip](Source& source) { source.slicing.skipEmpty = skip; });
    });
    return section;
}

SliceInspector::Pair SliceInspector::addPair(Section& section, const QString& id, const QString& name,
                                             const QStringList& prefixes, int least, const SetPair& set)
{
    const NumberRange range{static_cast<double>(least), maxImageSide};
    const Pair pair{new NumberField(id + ".x", name + u' ' + prefixes[0], range, prefixes[0], tr("px")),
                    new NumberField(id + ".y", name + u' ' + prefixes[1], range, prefixes[1], tr("px"))};
    section.addRow(name, row({pair.across, pair.down}));
    const auto apply = [this, set, least](double across, double down, bool stepped) {
        const SourceContent content = selectedArt(m_document)->content;
        const QSize values = QSize(qRound(across), qRound(down)).expandedTo({least, least});
        recut(
            tr("Change Grid"),
            [&](Source& source) { set(source.slicing, content.grid, content.sheet.size(), values); },
            stepped);
    };
    connect(pair.across, &NumberField::edited, this,
            [=](double value, bool stepped) { apply(value, pair.down->value(), stepped); });
    connect(pair.down, &NumberField::edited, this,
            [=](double value, bool stepped) { apply(pair.across->value(), value, stepped); });
    return pair;
}

Section* SliceInspector::makeTransparencySection()
{
    auto* section = new Section(tr("Transparency"));
    m_keyColor->setPlaceholderText(tr("None, or #ff00ff"));
    section->addRow(tr("Key colour"), m_keyColor);
    connect(m_keyColor, &TextField::committed, this, [this](const QString& text) {
        const std::optional<QRgb> color = parseColor(text);
        if (!color && !text.isEmpty()) {
            emit m_editor.told(tr("Write a colour as #rrggbb, or nothing for none."));
            return;
        }
        recut(tr("Set Key Colour"), [&](Source& source) { source.keyColor = color; });
    });
    return section;
}

void SliceInspector::recut(const QString& text, const std::function<void(Source&)>& change, bool merge)
{
    const auto edit = [&](Project& project, Selection& selection) {
        modify(project.sources, selection.source,
               [&](Source& source) { reslice(source, *m_document.images(), change); });
    };
    m_document.edit(text, edit, merge);
}

void SliceInspector::relink(const QString& path)
{
    if (path.isEmpty())
        return;
    m_document.edit(tr("Change Source File"), [&](Project& project, Selection& selection) {
        modify(project.sources, selection.source, [&](Source& source) { source.path = path; });
    });
}

void SliceInspector::refresh()
{
    const SourceArt* art = selectedArt(m_document);
    const bool isSheet = art != nullptr && !art->content.sheet.isNull();
    m_source->setVisible(art != nullptr);
    m_slicing->setVisible(isSheet);
    m_clips->setVisible(isSheet);
    m_transparency->setVisible(isSheet || (art != nullptr && !art->frames.isEmpty()));
    if (art == nullptr)
        return;

    const Source& source = art->source;
    m_source->setDetail(source.name);
    m_file->showText(QDir::toNativeSeparators(QDir(m_editor.workingFolder()).relativeFilePath(source.path)));
    m_contents->setText((isSheet ? sizeText(art->content.sheet.size()) + ", " : QString()) +
                        countOfFrames(art->frames.size()));
    m_keyColor->showText(source.keyColor ? colorText(*source.keyColor) : QString());
    QStringList causes;
    for (const Diagnostic& diagnostic : art->diagnostics.list().mid(0, 4))
        causes.append(diagnostic.cause.left(1).toUpper() + diagnostic.cause.mid(1) + u'.');
    m_messages->setText(causes.join(u'\n'));
    m_source->setRowVisible(m_messages, !causes.isEmpty());
    if (isSheet)
        showGrid(*art);
}

void SliceInspector::showGrid(const SourceArt& art)
{
    const Grid& grid = art.content.grid;
    const Slicing& slicing = art.source.slicing;
    const auto show = [](Pair pair, QSize values) {
        pair.across->showValue(values.width());
        pair.down->showValue(values.height());
    };
    show(m_count, {grid.columns, grid.rows});
    show(m_cell, slicing.mode == Slicing::Mode::Grid ? slicing.cell : grid.cell);
    show(m_margin, slicing.margin);
    show(m_spacing, slicing.spacing);
    m_skipEmpty->setChecked(slicing.skipEmpty);

    const std::pair sheet(art.source.path, art.content.sheet.cacheKey());
    if (std::exchange(m_guessedFor, sheet) != sheet)
        m_guess.setFuture(
            QtConcurrent::run(guessGrid, art.content.sheet, QFileInfo(sheet.first).completeBaseName()));
    showGuess();
}

void SliceInspector::showGuess()
{
    const SourceArt* art = selectedArt(m_document);
    if (art == nullptr || !m_guess.isFinished()) {
        m_guessButton->setText(tr("Looking for a grid…"));
        return;
    }
    const QSize cell = m_guess.result().cell;
    const QSize sheet = art->content.sheet.size();
    const bool isInUse = cell == art->content.grid.cell;
    m_guessButton->setIcon(icon(isInUse ? "check" : "wand", colors::accent));
    m_guessButton->setText(cell == sheet
                               ? tr("No grid detected: one frame")
                               : fill(tr("Detected: %1 × %2 cells of %3 × %4"), sheet.width() / cell.width(),
                                      sheet.height() / cell.height(), cell.width(), cell.height()));
}

} // namespace cel::ui
