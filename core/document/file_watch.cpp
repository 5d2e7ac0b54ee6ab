#include "document/file_watch.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QWindow>

namespace cel {
namespace {

// QFileSystemWatcher takes quadratic time to add paths, and the system's watches are shared by all programs.
constexpr qsizetype mostWatchedPlaces = 2000;

/// The paths in `places` that `others` lacks, or has in another state.
QStringList placesNotIn(const FileWatch::Places& places, const FileWatch::Places& others)
{
    QStringList paths;
    for (auto place = places.begin(); place != places.end(); ++place) {
        if (others.value(place.key()) != *place)
            paths.append(place.key());
    }
    return paths;
}

} // namespace

FileWatch::FileWatch(int delayMs, const std::function<void()>& scan)
{
    m_timer.setSingleShot(true);
    m_timer.start(delayMs);
    const auto notice = [this] { scanSoon(); };
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, scan);
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_timer, notice);
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_timer, notice);
    if (const auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        QObject::connect(application, &QGuiApplication::focusWindowChanged, &m_timer, notice);
}

FileWatch::Places FileWatch::placesOf(const QStringList& paths)
{
    Places places;
    QSet<QString> seen;
    for (QStringList left = paths; !left.isEmpty() && places.size() <= mostWatchedPlaces;) {
        const QFileInfo file(left.takeLast());
        const QString path = file.absoluteFilePath();
        if (path.isEmpty() || seen.contains(path))
            continue;
        seen.insert(path);
        if (file.isReadable())
            places.insert(path, FileStatus::of(path));
        left << file.absolutePath() << file.symLinkTarget();
    }
    return places;
}

void FileWatch::watch(const Places& places)
{
    const bool areTooMany = places.size() > mostWatchedPlaces;
    const Places before = std::exchange(m_places, areTooMany ? Places() : places);
    // A watch stays with a file that is moved or replaced, so any place that has changed is watched anew.
    const QStringList outdated = placesNotIn(before, m_places);
    const QStringList fresh = placesNotIn(m_places, before);
    if (!outdated.isEmpty())
        m_watcher.removePaths(outdated);
    for (const QString& path : outdated)
        m_refused.remove(path);
    for (const QString& path : fresh.isEmpty() ? QStringList() : m_watcher.addPaths(fresh))
        m_refused.insert(path);
    if (areTooMany || !fresh.isEmpty() || !m_refused.isEmpty())
        scanSoon();
}

void FileWatch::scanSoon()
{
    if (!m_timer.isActive())
        m_timer.start();
}

} // namespace cel
