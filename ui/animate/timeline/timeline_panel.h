#pragma once

#include "animate/animate_commands.h"

#include <QWidget>

namespace cel::ui {

class HeaderBar;
class TimelineView;

/// The transport bar, with the timeline under it.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(const AnimateContext& context);

    [[nodiscard]] TimelineView& view() const { return *m_view; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addZoomCommands(const AnimateContext& context);
    void fillBar(const AnimateContext& context);

    HeaderBar* m_bar;
    TimelineView* m_view = nullptr;
    QWidget* m_wraps = nullptr;
    QWidget* m_pace = nullptr;
};

} // namespace cel::ui
