#include "document/autosave.h"

namespace cel {
namespace {

// The pause grows with the time that writing takes, so that a huge project does not keep a core busy.
constexpr qint64 shortestPauseMs = 500;
constexpr qint64 longestPauseMs = 4000;
constexpr qint64 pausePerWriteTime = 5;

} // namespace

Autosave::Autosave(Document& document, const QString& folder)
    : m_document(document), m_folder(folder), m_copy(Recovery::fresh(folder)),
      m_job(this, [this](const Diagnostics& diagnostics) { finish(diagnostics); })
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestPauseMs);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (m_document.isModified())
            schedule();
        else
            discard();
    });
}

Autosave::~Autosave()
{
    m_job.wait();
}

void Autosave::discard()
{
    m_job.wait();
    m_isBehind = false;
    m_copy.remove();
}

void Autosave::resume(const Recovery& recovery)
{
    discard();
    m_copy = recovery;
    schedule();
}

// A running timer is left alone, or steady work would put the copy off for ever.
void Autosave::schedule()
{
    m_isBehind = true;
    if (!m_timer.isActive() && !m_job.isPending())
        m_timer.start();
}

void Autosave::write()
{
    if (m_job.isPending() || !std::exchange(m_isBehind, false) || !m_document.isModified())
        return;
    m_writeTime.start();
    const auto writeCopy = [copy = m_copy, project = m_document.project(), path = m_document.path(),
                            digest = m_document.digest()](Progress&) {
        Diagnostics diagnostics;
        copy.write(project, path, digest, diagnostics);
        return diagnostics;
    };
    m_job.start(writeCopy, asErrorIn(m_folder));
}

void Autosave::finish(const Diagnostics& diagnostics)
{
    const bool wasFailing = std::exchange(m_isFailing, diagnostics.hasErrors());
    const qint64 pauseMs =
        std::clamp(pausePerWriteTime * m_writeTime.elapsed(), shortestPauseMs, longestPauseMs);
    m_timer.setInterval(static_cast<int>(pauseMs));
    if (m_isBehind || m_isFailing)
        schedule();
    if (m_isFailing && !wasFailing)
        emit failed(diagnostics);
}

} // namespace cel
