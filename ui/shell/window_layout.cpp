#include "shell/window_layout.h"

#include "shell/preferences.h"
#include "theme/theme.h"

#include <QDockWidget>
#include <QSplitter>

namespace cel::ui {
namespace {

void sizeDocks(QMainWindow& window)
{
    window.resizeDocks({window.findChild<QDockWidget*>("view.project.dock"),
                        window.findChild<QDockWidget*>("view.inspector.dock")},
                       {metrics::projectWidth, metrics::inspectorWidth}, Qt::Horizontal);
}

} // namespace

WindowLayout::WindowLayout(QMainWindow& window) : m_window(window), m_standard(window.saveState())
{
    constexpr QSize roomy(1440, 900);
    if (!window.restoreGeometry(preferences::layout("window")))
        window.resize(roomy);
    if (!window.restoreState(preferences::layout("panels")))
        sizeDocks(window);

    // One that has never been shown has no sizes worth keeping, so each is saved when it is moved, under the
    // name of its workspace.
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        const QString part = QString(splitter->parent()->metaObject()->className()).section(u':', -1);
        m_splitterResets.append([splitter, part, standard = splitter->saveState()] {
            splitter->restoreState(standard);
            preferences::setLayout(part, {});
        });
        splitter->restoreState(preferences::layout(part));
        QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                         [splitter, part] { preferences::setLayout(part, splitter->saveState()); });
    }
}

void WindowLayout::remember() const
{
    preferences::setLayout("window", m_window.saveGeometry());
    preferences::setLayout("panels", m_window.saveState());
}

void WindowLayout::reset()
{
    m_window.restoreState(m_standard);
    sizeDocks(m_window);
    for (const auto& resetSplitter : std::as_const(m_splitterResets))
        resetSplitter();
}

} // namespace cel::ui
