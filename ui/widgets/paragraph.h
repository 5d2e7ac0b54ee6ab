#pragma once

#include <QLabel>

namespace cel::ui {

/// A label that wraps its plain text, and remembers its heights. Stacked layouts ask the labels of all their
/// pages whenever any text in the window changes, and QLabel shapes its words again each time.
class Paragraph : public QLabel {
public:
    explicit Paragraph(const QString& text, const char* role);
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    mutable std::tuple<QString, QFont, QMargins> m_measured;
    mutable QHash<int, int> m_heights;
};

} // namespace cel::ui
