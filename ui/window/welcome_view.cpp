#include "window/welcome_view.h"

#include "context/preferences.h"
#include "context/wording.h"
#include "theme/icons.h"
#include "theme/painting.h"
#include "widgets/controls.h"
#include "widgets/paragraph.h"
#include "window/samples.h"

#include <QDir>
#include <QStyle>

namespace cel::ui {
namespace {

constexpr int pageWidth = 760;
constexpr int sampleSide = 80;
constexpr int recentHeight = 40;
constexpr qsizetype mostRecentShown = 4;

/// A title over a detail, with a picture or a file's icon before them.
class Card : public QAbstractButton {
public:
    Card(const QString& title, const QString& detail, QImage picture = {})
        : m_detail(detail), m_picture(std::move(picture))
    {
        setText(menuText(title));
        setAccessibleName(title);
        setAccessibleDescription(detail);
        setToolTip(tipText(detail));
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(m_picture.isNull() ? recentHeight : sampleSide + metrics::gap);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintRounded(painter, rect(), underMouse() ? colors::card : colors::panel,
                     hasFocus() ? colors::accent : QColor(Qt::transparent));
        const QRect square(0, 0, height(), height());
        if (m_picture.isNull()) {
            paintIcon(painter, square, "file");
        } else {
            const int wholeZoom = sampleSide / m_picture.height();
            QRect shown({}, m_picture.size() * wholeZoom);
            shown.moveCenter(square.center());
            painter.drawImage(shown, m_picture);
        }
        constexpr int line = 17;
        QRect text(square.right(), 0, width() - square.right() - metrics::padding, line);
        const int detailHeight =
            m_picture.isNull()
                ? line
                : QFontMetrics(fonts::small()).boundingRect(text, Qt::TextWordWrap, m_detail).height();
        text.moveTop((height() - line - detailHeight) / 2);
        paintText(painter, text, accessibleName(), colors::text, fonts::strong());
        text.translate(0, line);
        text.setHeight(detailHeight);
        painter.setFont(fonts::small());
        painter.setPen(colors::muted);
        painter.drawText(
            text, Qt::AlignVCenter | (m_picture.isNull() ? Qt::TextSingleLine : Qt::TextWordWrap),
            m_picture.isNull() ? painter.fontMetrics().elidedText(m_detail, Qt::ElideMiddle, text.width())
                               : m_detail);
    }

private:
    QString m_detail;
    QImage m_picture;
};

QWidget* titled(const QString& title, QVBoxLayout* items)
{
    auto* group = new QWidget;
    QVBoxLayout* column = tightColumn(group);
    column->setSpacing(metrics::gap);
    column->addWidget(label(title, "title"));
    items->setSpacing(4);
    column->addLayout(items);
    column->addStretch(1);
    return group;
}

QString folderText(const QString& path)
{
    const QString folder = QFileInfo(path).path();
    const QString home = QDir::homePath() + u'/';
    return QDir::toNativeSeparators(folder.startsWith(home) ? "~/" + folder.sliced(home.size()) : folder);
}

} // namespace

WelcomeView::WelcomeView(Editor& editor) : m_editor(editor)
{
    withRole(this, "empty")->setObjectName("welcome");
    auto* page = new QWidget;
    page->setMaximumWidth(pageWidth);
    auto* grid = new QGridLayout(page);
    grid->setSpacing(2 * metrics::padding);
    grid->addWidget(makeDropTarget(), 0, 0, 1, 2);
    grid->addWidget(makeSamples(), 1, 0);
    grid->addWidget(makeRecent(), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    // It scrolls, since its height would otherwise be the least for every workspace.
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(withRole(new QFrame, "empty"));
    tightColumn(this)->addWidget(scroller);
    auto* centred = new QGridLayout(scroller->widget());
    centred->addWidget(page, 1, 1);
    centred->setRowStretch(0, 2);
    centred->setRowStretch(2, 3);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(1, 100);
    centred->setColumnStretch(2, 1);
}

QWidget* WelcomeView::makeDropTarget()
{
    const auto button = [this](const char* id, const char* role = "button") {
        return textButton(m_editor.commands.action(id), role);
    };
    QLabel* advice = new Paragraph(
        tr("A sprite sheet, a folder of images or strips, an Aseprite file, a GIF, or an atlas from "
           "TexturePacker, Cocos, libGDX, Godot or Unity."),
        "muted");
    advice->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(withRole(m_dropTarget, "drop"));
    column->setContentsMargins(QMargins(3, 3, 3, 3) * metrics::padding);
    column->setSpacing(metrics::padding);
    column->addWidget(label(tr("Drop your art here"), "headline"), 0, Qt::AlignHCenter);
    column->addWidget(advice);
    column->addWidget(
        row({button("file.import", "primary"), button("file.importFolder"), button("file.open")}, {0, 0, 0}),
        0, Qt::AlignHCenter);
    return m_dropTarget;
}

QWidget* WelcomeView::makeSamples() const
{
    auto* cards = new QVBoxLayout;
    for (const Sample& sample : samples()) {
        auto* card = new Card(sample.title, sample.description, sample.picture());
        card->setObjectName("sample." + sample.name);
        connect(card, &Card::clicked, m_editor.commands.action(card->objectName()), &QAction::trigger);
        cards->addWidget(card);
    }
    return titled(tr("Open a copy of a sample"), cards);
}

QWidget* WelcomeView::makeRecent()
{
    return titled(tr("Recent projects"), m_recent);
}

void WelcomeView::showDrag(bool isOver)
{
    m_dropTarget->setProperty("isTarget", isOver);
    m_dropTarget->style()->polish(m_dropTarget);
    m_dropTarget->update();
}

void WelcomeView::showEvent(QShowEvent* /*event*/)
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const QStringList paths = preferences::recentProjects().mid(0, mostRecentShown);
    for (const QString& path : paths) {
        auto* card = new Card(QFileInfo(path).completeBaseName(), folderText(path));
        card->setObjectName("welcome.recent" + QString::number(m_recent->count()));
        connect(card, &Card::clicked, this, [this, path] { emit projectChosen(path); });
        m_recent->addWidget(card);
    }
    if (paths.isEmpty())
        m_recent->addWidget(hintLabel(tr("The projects that you open or save will be listed here.")));
}

} // namespace cel::ui
