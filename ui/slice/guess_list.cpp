#include "slice/guess_list.h"

#include "base/text.h"
#include "slice/frame_picking.h"
#include "slicing/cropped_sheet.h"
#include "theme/icons.h"

#include <QFileInfo>

namespace cel::ui {
namespace {

constexpr int mostCandidates = 4;

Grid gridOf(const Slicing& slicing, const QImage& sheet)
{
    Diagnostics ignored;
    return Grid::of(slicing, uncroppedSizeOf(sheet, slicing), {}, ignored);
}

QString describe(const Slicing& slicing, const QImage& sheet)
{
    if (slicing.mode == Slicing::Mode::Islands)
        return GuessList::tr("uneven islands");
    const Grid grid = gridOf(slicing, sheet);
    if (grid.count() == 1)
        return GuessList::tr("one frame");
    if (grid.spacing.isNull())
        return fill(GuessList::tr("%1 × %2 cells of %3 × %4"), grid.columns, grid.rows, grid.cell.width(),
                    grid.cell.height());
    return fill(GuessList::tr("%1 × %2 cells of %3 × %4, gap %5"), grid.columns, grid.rows, grid.cell.width(),
                grid.cell.height(), std::max(grid.spacing.width(), grid.spacing.height()));
}

} // namespace

GuessList::GuessList(Editor& editor)
    : m_document(editor.document), m_job(this, [this](const SlicingGuess& guess) {
          m_guess = guess;
          showGuess();
      })
{
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    for (int index = 0; index < mostCandidates; ++index) {
        auto* button = withRole(new TextButton(Qt::AlignLeft), index == 0 ? "banner" : "button");
        button->setObjectName("slice.guess." + QString::number(index));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(tr("Slice it this way"));
        connect(button, &QToolButton::clicked, this, [this, index] { take(index); });
        column->addWidget(m_buttons.emplace_back(button));
    }
    column->insertWidget(1, m_doubt);
    editor.follow(this, Topic::SelectedSource, [this] { refresh(); });
}

std::optional<Slicing> GuessList::best(Slicing::Mode mode) const
{
    for (const Slicing& candidate : m_guess.candidates) {
        if (candidate.mode == mode)
            return candidate;
    }
    return std::nullopt;
}

void GuessList::take(qsizetype candidate)
{
    const SlicingGuess found = m_guess;
    if (candidate >= found.candidates.size())
        return;
    reslice(m_document, tr("Use Detected Slicing"), [&](Source& source) {
        const UnknownFields unknown = std::exchange(source.slicing, found.candidates[candidate]).unknown;
        source.slicing.unknown = unknown;
        source.keyColor = source.keyColor ? source.keyColor : found.keyColor;
    });
}

void GuessList::refresh()
{
    const SourceArt* art = selectedArt(m_document);
    if (art == nullptr || art->content.sheet.isNull())
        return;
    const std::pair sheet(art->source.id, art->content.sheet.cacheKey());
    if (std::exchange(m_guessedFor, sheet) != sheet) {
        m_guess = {};
        m_job.start([image = art->content.sheet, name = QFileInfo(art->source.path).completeBaseName()](
                        Progress&) { return guessSlicing(image, name); });
    }
    showGuess();
}

void GuessList::showGuess()
{
    const SourceArt* art = selectedArt(m_document);
    const SlicingGuess& found = m_guess;
    // A sheet that is only being cut again keeps the last answer in view, so that nothing jumps.
    if (art == nullptr || found.candidates.isEmpty()) {
        m_buttons.first()->setText(tr("Looking at the pixels…"));
        if (m_buttons.first()->icon().isNull())
            showCandidates(1);
        return;
    }
    showCandidates(found.sure ? 1 : found.candidates.size());
    const QImage& sheet = art->content.sheet;
    for (qsizetype index = 0; index < std::min<qsizetype>(found.candidates.size(), mostCandidates); ++index) {
        const Slicing& candidate = found.candidates[index];
        const bool isInUse = candidate.mode == Slicing::Mode::Islands
                                 ? art->slicing.mode == candidate.mode
                                 : gridOf(candidate, sheet) == art->content.grid;
        const QString pattern = found.sure ? tr("Detected: %1") : tr("Probably: %1");
        m_buttons.at(index)->setIcon(icon(isInUse ? "check" : "wand", colors::accent));
        m_buttons.at(index)->setText(index == 0 ? pattern.arg(describe(candidate, sheet))
                                                : describe(candidate, sheet));
    }
}

void GuessList::showCandidates(qsizetype count)
{
    for (qsizetype index = 0; index < m_buttons.size(); ++index)
        m_buttons.at(index)->setVisible(index < count);
    m_doubt->setVisible(count > 1);
}

} // namespace cel::ui
