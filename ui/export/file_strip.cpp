#include "export/file_strip.h"

#include "base/text.h"
#include "context/wording.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QStyledItemDelegate>

#include <cmath>

namespace cel::ui {
namespace {

constexpr QSize cardSize(140, 132);
constexpr int inset = 7;
constexpr int lineHeight = 17;

void paintPicture(QPainter& painter, const QRect& area, const PreviewFile& file)
{
    if (file.thumbnail.isNull()) {
        paintRounded(painter, area, colors::checkerDark, Qt::transparent, 3);
        paintIcon(painter, area, file.isImage() ? "image" : "file");
        return;
    }
    paintChecker(painter, area);
    const QSizeF size = file.thumbnail.size();
    const double room = std::min(area.width() / size.width(), area.height() / size.height());
    const QSize shown = (size * (room >= 1 ? std::floor(room) : room)).toSize();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, room < 1);
    painter.drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, shown, area), file.thumbnail);
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const ExportPreview& preview, QObject* parent)
        : QStyledItemDelegate(parent), m_preview(preview)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return cardSize + QSize(metrics::gap, 0);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PreviewFile& file = m_preview.result().files.at(index.row());
        const QRect card(option.rect.topLeft(), cardSize);
        const QRect inner = card.adjusted(inset, inset, -inset, -inset + 2);
        const QRect detail(inner.left(), inner.bottom() - lineHeight + 1, inner.width(), lineHeight);
        const QRect name = detail.translated(0, -lineHeight);
        const QRect bar(inner.left(), name.top() - 7, inner.width(), 4);
        painter->save();
        paintCard(*painter, card, option.state.testFlag(QStyle::State_Selected));
        paintPicture(*painter,
                     {inner.topLeft(), file.page ? bar.topRight() - QPoint(0, 5) : bar.bottomRight()}, file);
        paintText(*painter, name, option.fontMetrics.elidedText(file.file.name, Qt::ElideLeft, name.width()),
                  colors::text);
        paintText(*painter, detail, bytesText(file.file.bytes.size()), colors::muted, fonts::small());
        if (file.page) {
            paintText(*painter, detail, fillText(file.page->filled), colors::accent, fonts::small(),
                      Qt::AlignRight);
            paintRounded(*painter, bar, colors::canvas, Qt::transparent, 2);
            paintRounded(*painter,
                         QRectF(bar.topLeft(), QSizeF(bar.width() * file.page->filled, bar.height())),
                         colors::accent, Qt::transparent, 2);
        }
        painter->restore();
    }

private:
    const ExportPreview& m_preview;
};

} // namespace

QString bytesText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString fillText(double share)
{
    return fill(FileStrip::tr("%1% full"), std::floor(100 * share));
}

FileStrip::FileStrip(const ExportPreview& preview) : m_preview(preview)
{
    withRole(this, "flat")->setObjectName("export.files");
    setAccessibleName(tr("Files"));
    setItemDelegate(new CardDelegate(preview, this));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(metrics::padding, metrics::padding, metrics::gap, 0);
    setFixedHeight(cardSize.height() + 2 * metrics::padding);
    connect(&preview, &ExportPreview::resultChanged, this, &FileStrip::refresh);
    connect(this, &QListWidget::currentTextChanged, this, [this](const QString& name) {
        m_chosenName = name;
        emit chosenChanged();
    });
}

const PreviewFile* FileStrip::chosen() const
{
    const QList<PreviewFile>& files = m_preview.result().files;
    return currentRow() >= 0 && currentRow() < files.size() ? &files[currentRow()] : nullptr;
}

void FileStrip::refresh()
{
    {
        const QSignalBlocker notByTheUser(this);
        clear();
        int row = 0;
        for (const PreviewFile& file : m_preview.result().files) {
            row = file.file.name == m_chosenName ? count() : row;
            (new QListWidgetItem(file.file.name, this))->setToolTip(tipText(file.file.name));
        }
        setCurrentRow(row);
    }
    emit chosenChanged();
}

} // namespace cel::ui
