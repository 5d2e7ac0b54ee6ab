#include "animate/frame_data_panel.h"

#include "base/text.h"
#include "context/wording.h"
#include "theme/icons.h"
#include "widgets/fields.h"

namespace cel::ui {
namespace {

constexpr int frameDataSpacing = 4;

/// Gives each cell the width of its column, so that separate rows line up.
QWidget* frameDataRow(const QList<QWidget*>& cells)
{
    const QList<int> widths{0, 58, 58, 58, 40, 84};
    cells.first()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (qsizetype column = 1; column < cells.size(); ++column)
        cells[column]->setFixedWidth(widths.at(column));
    return row(cells, {1, 0, 0, 0, 0, 0});
}

QStringList phaseNames()
{
    return {FrameDataPanel::tr("Start-up"), FrameDataPanel::tr("Active"), FrameDataPanel::tr("Recovery")};
}

} // namespace

struct FrameDataPanel::Row : QWidget {
    TextButton* clip = withRole(new TextButton(Qt::AlignLeft), "button");
    QList<NumberField*> phases;
    ElidedLabel* total = new ElidedLabel;
    ElidedLabel* cancel = new ElidedLabel;
};

FrameDataPanel::FrameDataPanel(const AnimateContext& context)
    : m_editor(context.editor), m_document(context.document()),
      m_rows(new RowPool<Row>([this](qsizetype index) { return makeRow(index); }))
{
    setObjectName("frameData");
    hide();
    QAction* toggle = m_editor.commands.addToggle(
        Commands::Menu::Clip, {"clip.frameData", tr("Frame Data"), "table", {QKeySequence("F4")}}, false,
        [this](bool isShown) {
            setVisible(isShown);
            m_fittedRows = -1;
            refresh();
        },
        [context] { return context.showsClip(); });
    QToolButton* close = iconButton("frameData.close", "close", tr("Close the frame data"));
    connect(close, &QToolButton::clicked, toggle, &QAction::toggle);
    m_header->addRight(close);

    QList<QWidget*> headings;
    for (const QString& text :
         QStringList{tr("Clip")} + phaseNames() + QStringList{tr("Total"), tr("Cancel", "window")}) {
        auto* heading = new ElidedLabel("small");
        heading->setText(text);
        headings.append(heading);
    }
    auto* table = new QWidget;
    table->setMaximumWidth(620);
    auto* rows = new QVBoxLayout(table);
    rows->setContentsMargins(metrics::padding, metrics::gap, metrics::padding, metrics::gap);
    m_headings = frameDataRow(headings);
    rows->setSpacing(frameDataSpacing);
    rows->addWidget(m_headings);
    rows->addWidget(m_rows);
    rows->addWidget(m_hint);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_header);
    column->addWidget(new InspectorPage({table}));
    m_editor.follow(this, Topic::Clips | Topic::SelectedClips | Topic::TickRate, [this] { refresh(); });
}

FrameDataPanel::Row* FrameDataPanel::makeRow(qsizetype index)
{
    auto* line = new Row;
    line->clip->setObjectName("frameData.clip");
    line->total->setObjectName("frameData.total");
    line->cancel->setObjectName("frameData.cancel");
    connect(line->clip, &QToolButton::clicked, this,
            [this, index] { m_editor.goTo(m_attacks.value(index), {}); });
    const QStringList ids{"frameData.startUp", "frameData.active", "frameData.recovery"};
    QList<QWidget*> cells{line->clip};
    for (const AttackPhase phase : attackPhases) {
        const qsizetype column = line->phases.size();
        auto* field = new NumberField(ids.at(column), phaseNames().at(column), {0, 100'000});
        connect(field, &NumberField::edited, this, [this, index, phase](double ticks, bool stepped) {
            retime(m_attacks.value(index), phase, ticks, stepped);
        });
        line->phases.append(field);
        cells.append(field);
    }
    tightColumn(line)->addWidget(frameDataRow(cells << line->total << line->cancel));
    return line;
}

void FrameDataPanel::retime(Id clip, AttackPhase phase, double ticks, bool stepped)
{
    const Clip* attack = findById(m_document.project().clips, clip);
    if (attack == nullptr)
        return;
    bool isSet = false;
    const auto change = [&](Project& project, Selection&) {
        modify(project.clips, clip,
               [&](Clip& each) { isSet = setPhaseTicks(each, phase, qRound64(ticks), project.tickRate); });
    };
    m_document.edit(fill(tr("Retime %1"), attack->name), change, stepped);
    if (!isSet)
        emit m_editor.told(tr("Each of its keys needs at least one tick."));
}

void FrameDataPanel::refresh()
{
    if (isHidden())
        return;
    const Project& project = m_document.project();
    QList<std::pair<const Clip*, FrameData>> attacks;
    for (const Clip& clip : project.clips) {
        if (const std::optional<FrameData> found = frameDataOf(clip, project.tickRate))
            attacks.append({&clip, *found});
    }
    m_header->setTitle(tr("Frame Data"), fill(tr("in ticks, at %1 Hz"), project.tickRate));
    m_hint->setText(tr("No attacks yet. Draw a box called “hit” on the keys of a clip that strike."));
    m_hint->setVisible(attacks.isEmpty());
    m_headings->setVisible(!attacks.isEmpty());
    m_headings->setToolTip(
        tr("Type a number to retime those keys. Cancel is when the window “cancel” is open."));
    m_rows->setVisible(!attacks.isEmpty());
    m_rows->setCount(attacks.size());
    m_attacks.clear();
    for (const auto& [clip, timing] : std::as_const(attacks)) {
        Row& line = m_rows->at(m_attacks.size());
        m_attacks.append(clip->id);
        line.setObjectName("attack:" + clip->name);
        line.clip->showText(clip->name);
        line.clip->setToolTip(tipText(clip->name));
        line.clip->setIcon(
            icon("animate", clip->id == m_document.selection().clip ? colors::accent : colors::muted));
        for (const AttackPhase phase : attackPhases) {
            NumberField* field = line.phases.at(static_cast<int>(phase));
            field->showValue(static_cast<double>(timing.ticksOf(phase)));
            field->setEnabled(timing.keysOf(phase) > 0);
        }
        line.total->setText(QString::number(timing.total()));
        line.cancel->setText(timing.cancels.isEmpty() ? QStringLiteral("–") : timing.cancelText());
    }
    fitRows();
}

// It is never taller than its rows. It opens on the first few, and half a row shows that there are more.
void FrameDataPanel::fitRows()
{
    if (std::exchange(m_fittedRows, m_attacks.size()) == m_attacks.size())
        return;
    const int bare = metrics::bar + 2 * metrics::gap + m_headings->sizeHint().height() + 2;
    const int pitch = m_attacks.isEmpty() ? 0 : m_rows->at(0).sizeHint().height() + frameDataSpacing;
    setMinimumHeight(bare + pitch);
    setMaximumHeight(bare + pitch * static_cast<int>(m_attacks.size()));
    emit heightWanted(std::min(maximumHeight(), bare + pitch * 7 / 2));
}

} // namespace cel::ui
