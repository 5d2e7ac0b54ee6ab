#include "widgets/paragraph.h"

#include "theme/theme.h"

namespace cel::ui {

Paragraph::Paragraph(const QString& text, const char* role)
{
    withRole(this, role)->setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
}

int Paragraph::heightForWidth(int width) const
{
    constexpr qsizetype mostKept = 16;
    const std::tuple now(text(), font(), contentsMargins());
    if (std::exchange(m_measured, now) != now || m_heights.size() > mostKept)
        m_heights.clear();
    if (!m_heights.contains(width))
        m_heights.insert(width, QLabel::heightForWidth(width));
    return m_heights.value(width);
}

} // namespace cel::ui
