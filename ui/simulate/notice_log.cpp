#include "simulate/notice_log.h"

#include "base/text.h"
#include "simulate/trace.h"
#include "theme/painting.h"

#include <QStyledItemDelegate>

namespace cel::ui {
namespace {

constexpr int mostNotices = 300;
constexpr int tickRole = Qt::UserRole;
constexpr int repeatsRole = Qt::UserRole + 1;

class NoticeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, 21};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int tickWidth = 52;
        const QRect& rect = option.rect;
        QRect text = rect.adjusted(tickWidth + 10, 0, -metrics::padding, 0);
        paintText(*painter, {rect.x(), rect.y(), tickWidth, rect.height()}, index.data(tickRole).toString(),
                  colors::muted, fonts::small(), Qt::AlignRight);
        if (const int repeats = index.data(repeatsRole).toInt(); repeats > 1)
            text.setRight(text.right() - paintText(*painter, text, u'×' + QString::number(repeats),
                                                   colors::muted, fonts::small(), Qt::AlignRight));
        paintText(*painter, text, index.data().toString(),
                  index.data(Qt::ForegroundRole).value<QBrush>().color(), fonts::code());
    }
};

QColor colorOf(rt::Notice::Kind kind)
{
    switch (kind) {
    case rt::Notice::Kind::Event:
        return colors::event;
    case rt::Notice::Kind::Enter:
        return colors::accent;
    case rt::Notice::Kind::Cycle:
    case rt::Notice::Kind::Overflow:
        return colors::warning;
    default:
        return colors::muted;
    }
}

} // namespace

NoticeLog::NoticeLog(const Simulation& simulation)
{
    withRole(this, "flat")->setObjectName("simulate.notices");
    setAccessibleName(tr("Notices"));
    setItemDelegate(new NoticeDelegate(this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, 4, 0, 0);
    connect(&simulation, &Simulation::restarted, this, &QListWidget::clear);
    connect(&simulation, &Simulation::noticed, this,
            [this, &simulation](const rt::Notice& notice) { add(notice, simulation.tick()); });
}

// Repeats share a line, or a looping clip would soon push everything else out of sight.
void NoticeLog::add(const rt::Notice& notice, qint64 tick)
{
    QString text = noticeText(notice);
    if (notice.value.type != rt::EventValue::Type::None)
        text += " = " + (notice.value.type == rt::EventValue::Type::Number ? numberText(notice.value.number)
                                                                           : toQString(notice.value.text));
    if (count() == 0 || item(0)->text() != text) {
        insertItem(0, text);
        item(0)->setForeground(colorOf(notice.kind));
    }
    item(0)->setData(tickRole, tick);
    item(0)->setData(repeatsRole, item(0)->data(repeatsRole).toInt() + 1);
    if (count() > mostNotices)
        delete takeItem(mostNotices);
}

} // namespace cel::ui
