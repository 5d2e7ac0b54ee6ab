#include "export/export_workspace.h"

#include "base/text.h"
#include "context/wording.h"
#include "export/file_strip.h"
#include "export/format_titles.h"
#include "export/outfit_section.h"
#include "export/page_canvas.h"
#include "export/target_sections.h"
#include "theme/icons.h"
#include "widgets/paragraph.h"

#include <QFileInfo>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace cel::ui {
namespace {

constexpr qsizetype mostTextShown = 200'000;
constexpr qsizetype mostMessages = 200;
constexpr int messagesHeight = 92;

/// The project's own file goes without saying, and of others the name is enough.
QString textOf(Diagnostic message, const QString& projectPath)
{
    message.place.file =
        message.place.file == projectPath ? QString() : QFileInfo(message.place.file).fileName();
    return message.text();
}

QString factsOfPage(const PackedAtlas::Page& page)
{
    const QString facts = fill(ExportWorkspace::tr("%1, %2, %3"), sizeText(page.size),
                               countOfFrames(page.spots.size()), fillText(page.filled));
    return page.colors == 0 ? facts : fill(ExportWorkspace::tr("%1, a palette of %2"), facts, page.colors);
}

} // namespace

ExportWorkspace::ExportWorkspace(Editor& editor)
    : Workspace(editor, WorkspaceKind::Export), m_targets(new TargetChoice(editor, this)),
      m_preview(new ExportPreview(editor.document, *m_targets, this)), m_header(new HeaderBar),
      m_viewer(new QStackedWidget), m_canvas(new PageCanvas), m_text(new QPlainTextEdit),
      m_notice(withRole(new QFrame, "empty")), m_headline(label({}, "headline")),
      m_advice(new Paragraph({}, "muted")), m_filesHeader(new HeaderBar), m_files(new FileStrip(*m_preview)),
      m_messagesHeader(new HeaderBar), m_messages(withRole(new QListWidget, "flat"))
{
    m_inspector = new InspectorPage({new TargetSection(editor, *m_targets),
                                     new ContentSection(editor.document, *m_targets),
                                     new OutfitSection(editor, *m_targets), new PackingSection(*m_targets)});
    addFormatCommands();
    addHeaderControls();
    m_filesHeader->addRight(makeProgress());
    m_messages->setObjectName("export.messages");
    m_messages->setAccessibleName(tr("Warnings"));
    m_messages->setWordWrap(true);
    m_messages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_messages->setIconSize({metrics::icon, metrics::icon});
    const auto goToCause = [this](const QListWidgetItem* item) {
        m_editor.goToCause(messages().value(m_messages->row(item)).place);
    };
    connect(m_messages, &QListWidget::itemClicked, this, goToCause);
    connect(m_messages, &QListWidget::itemActivated, this, goToCause);

    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addWidget(m_header);
    column->addWidget(makeViewer(), 1);
    for (QWidget* below :
         std::initializer_list<QWidget*>{m_filesHeader, m_files, m_messagesHeader, m_messages})
        column->addWidget(below);
    addWidget(new EmptyState(tr("Nothing to export yet"),
                             tr("Import some art, and its packed pages will show here."),
                             {textButton(editor.commands.action("file.import"), "primary")}));
    addWidget(page);

    const auto refresh = [this] {
        setEmpty(m_editor.document.project().sources.isEmpty());
        m_preview->setActive(isCurrent() && !isEmpty());
    };
    connect(&editor, &Editor::workspaceChanged, this, refresh);
    editor.follow(this, Topic::Art, refresh);
    connect(m_files, &FileStrip::chosenChanged, this, &ExportWorkspace::showChosenFile);
    connect(m_preview, &ExportPreview::stateChanged, this, [this] {
        if (m_preview->result().files.isEmpty())
            showChosenFile();
    });
    connect(m_preview, &ExportPreview::resultChanged, this, &ExportWorkspace::showResult);
    showResult();
}

PixelCanvas* ExportWorkspace::canvas() const
{
    return m_canvas;
}

void ExportWorkspace::addFormatCommands()
{
    Commands& commands = m_editor.commands;
    QMenu* formats =
        commands.addSubmenu(Commands::Menu::File, Commands::Menu::ExportFormats, tr("Set Up an Export"));
    qobject_cast<QMenu*>(formats->parent())->insertMenu(commands.action("file.export"), formats);
    for (const ExportFormat& format : exportFormats()) {
        commands.add(
            Commands::Menu::ExportFormats,
            {.id = "export.as." + format.id, .text = formatTitle(format.id), .keywords = format.description},
            [this, id = format.id] {
                m_targets->chooseOrAdd(id);
                m_editor.setWorkspace(WorkspaceKind::Export);
            },
            [this] { return !m_editor.document.project().sources.isEmpty(); });
    }
}

void ExportWorkspace::addHeaderControls()
{
    QAction* outlines = m_editor.commands.addToggle(
        Commands::Menu::View, {"export.outlines", tr("Outline &Packed Frames"), "atlas"}, true,
        [this](bool on) { m_canvas->setOutlined(on); }, [this] { return isCurrent(); });
    m_header->addRight(iconButton(outlines));
    addZoomControls(*m_header);
}

QWidget* ExportWorkspace::makeProgress()
{
    constexpr int steps = 1000;
    constexpr int pollMs = 50;
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Packing…"));
    bar->setRange(0, steps);
    bar->setFixedWidth(140);
    QToolButton* cancel = textButton("export.cancel", tr("Cancel"));
    QWidget* progress = row({label(tr("Packing…"), "muted"), bar, cancel}, {0, 0, 0});
    progress->hide();
    auto* poll = new QTimer(progress);
    connect(poll, &QTimer::timeout, bar,
            [this, bar] { bar->setValue(qRound(m_preview->fraction() * steps)); });
    connect(cancel, &QToolButton::clicked, m_preview, &ExportPreview::cancel);
    connect(m_preview, &ExportPreview::stateChanged, progress, [this, progress, bar, poll] {
        const bool isWorking = m_preview->state() == ExportPreview::State::Working;
        progress->setVisible(isWorking);
        bar->setValue(0);
        if (isWorking)
            poll->start(pollMs);
        else
            poll->stop();
    });
    return progress;
}

QWidget* ExportWorkspace::makeViewer()
{
    m_text->setObjectName("export.text");
    m_text->setAccessibleName(tr("Exported text"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->document()->setDocumentMargin(metrics::padding);
    m_text->setFont(fonts::code());

    m_headline->setObjectName("export.headline");
    m_advice->setAlignment(Qt::AlignCenter);
    QToolButton* again = textButton("export.again", tr("Pack again"));
    connect(again, &QToolButton::clicked, m_preview, &ExportPreview::restart);
    m_again = again;
    auto* column = new QVBoxLayout(m_notice);
    column->setSpacing(metrics::padding);
    column->addStretch(1);
    column->addWidget(m_headline, 0, Qt::AlignHCenter);
    column->addWidget(m_advice);
    column->addWidget(again, 0, Qt::AlignHCenter);
    column->addStretch(1);

    for (QWidget* view : std::initializer_list<QWidget*>{m_canvas, m_text, m_notice})
        m_viewer->addWidget(view);
    return m_viewer;
}

void ExportWorkspace::showNotice(const QString& headline, const QString& advice)
{
    m_headline->setText(headline);
    m_advice->setText(advice);
    m_again->setVisible(m_preview->state() == ExportPreview::State::Cancelled);
    m_viewer->setCurrentWidget(m_notice);
}

void ExportWorkspace::showChosenFile()
{
    const PreviewFile* chosen = m_files->chosen();
    m_header->setIcon(chosen == nullptr ? "export" : chosen->isImage() ? "image" : "file");
    if (chosen == nullptr) {
        m_header->setTitle(tr("Export"));
        const Diagnostics& found = m_preview->result().diagnostics;
        if (m_preview->state() == ExportPreview::State::Cancelled)
            showNotice(tr("The preview was cancelled"), tr("You can still export."));
        else if (found.hasErrors())
            showNotice(tr("This cannot be exported yet"),
                       tr("The list below says why. Any earlier export stays as it is."));
        else
            showNotice(m_preview->state() == ExportPreview::State::Working
                           ? tr("Packing…")
                           : tr("This target writes no files"),
                       {});
        return;
    }

    const auto& [name, bytes] = chosen->file;
    m_header->setTitle(name, chosen->page ? factsOfPage(*chosen->page) : bytesText(bytes.size()));
    if (chosen->isImage()) {
        m_canvas->showFile(*chosen);
        m_viewer->setCurrentWidget(m_canvas);
    } else if (bytes.contains('\0')) {
        showNotice(name, tr("Binary data, for the game to load."));
    } else {
        m_text->setPlainText(QString::fromUtf8(bytes.left(mostTextShown)) +
                             (bytes.size() > mostTextShown ? "\n…" : ""));
        m_viewer->setCurrentWidget(m_text);
    }
}

QList<Diagnostic> ExportWorkspace::messages() const
{
    QList<Diagnostic> all = m_preview->result().diagnostics.list();
    std::stable_sort(all.begin(), all.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.severity > b.severity; });
    return all;
}

void ExportWorkspace::showResult()
{
    const auto& [files, diagnostics] = m_preview->result();
    qint64 bytes = 0;
    for (const PreviewFile& file : files)
        bytes += file.file.bytes.size();
    m_filesHeader->setTitle(
        tr("Files"), files.isEmpty() ? QString() : factsText(countOfFiles(files.size()), bytesText(bytes)));

    const QList<Diagnostic> messages = this->messages();
    m_messages->clear();
    for (const Diagnostic& message : messages.mid(0, mostMessages))
        m_messages->addItem(
            new QListWidgetItem(iconOf(message.severity), textOf(message, m_editor.document.path())));
    const bool hasWarnings = diagnostics.count(Severity::Warning) > 0;
    m_messagesHeader->setTitle(diagnostics.hasErrors() ? tr("Errors")
                               : hasWarnings           ? tr("Warnings")
                                                       : tr("Notes"),
                               QString::number(messages.size()));
    m_messagesHeader->setVisible(!messages.isEmpty());
    m_messages->setVisible(!messages.isEmpty());
    // Errors leave no files, and take their room.
    m_files->setVisible(!diagnostics.hasErrors());
    m_messages->setFixedHeight(messagesHeight + (diagnostics.hasErrors() ? m_files->height() : 0));
}

} // namespace cel::ui
