// The calls that read and write.
#include "api/project_state.h"

#include "base/files.h"
#include "base/text.h"
#include "base/typed_path.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "document/headless_project.h"
#include "export/exporter.h"
#include "export/target_checks.h"

#include <QFileInfo>

namespace celwright {
namespace {

Report runTargets(const cel::LoadedProject& loaded, const QList<cel::ExportTarget>& targets,
                  Project::Overwrite overwrite)
{
    cel::Diagnostics diagnostics;
    cel::Progress unwatched;
    cel::runExports(loaded.project, loaded.art, loaded.path, targets, unwatched, diagnostics,
                    overwrite == Project::Overwrite::Yes ? cel::Replacing::AnyFile
                                                         : cel::Replacing::OwnFiles);
    return reportOf(diagnostics);
}

Report write(cel::LoadedProject& loaded, const QString& path)
{
    cel::Diagnostics diagnostics;
    if (const std::optional<QByteArray> digest = cel::saveProject(loaded.project, path, diagnostics)) {
        loaded.digest = *digest;
        loaded.path = path;
    }
    return reportOf(diagnostics);
}

} // namespace

QString absolutePathOf(const std::filesystem::path& path)
{
    return path.empty() ? QString() : QFileInfo(path).absoluteFilePath();
}

Project::Project() : m_state(std::make_unique<State>())
{
    m_state->loaded.path = absolutePathOf("untitled.celw");
}

Project::Project(const Project& other) : m_state(std::make_unique<State>(*other.m_state)) {}

Project& Project::operator=(const Project& other)
{
    if (this != &other)
        *m_state = *other.m_state;
    return *this;
}

Project::~Project() = default;

Report Project::open(const std::filesystem::path& file)
{
    cel::Diagnostics diagnostics;
    cel::Progress unwatched;
    if (auto loaded = cel::readUpToDate(absolutePathOf(file), unwatched, diagnostics))
        m_state->loaded = std::move(*loaded);
    return reportOf(diagnostics);
}

Report Project::save()
{
    cel::LoadedProject& loaded = m_state->loaded;
    if (loaded.digest.isEmpty())
        return errorAt({}, "the project has no file yet; give it one with saveAs()");
    cel::Diagnostics diagnostics;
    return cel::isSafeToReplace(loaded.path, loaded.digest, diagnostics) ? write(loaded, loaded.path)
                                                                         : reportOf(diagnostics);
}

Report Project::saveAs(const std::filesystem::path& file, Overwrite overwrite)
{
    cel::LoadedProject& loaded = m_state->loaded;
    if (file.empty())
        return errorAt({}, "the file's name is empty");
    const QString path = cel::realProjectPath(absolutePathOf(file));
    if (overwrite == Overwrite::Yes || !QFileInfo::exists(path))
        return write(loaded, path);
    if (path == loaded.path && !loaded.digest.isEmpty())
        return save();
    return errorAt({path}, "the file already exists, so it is left as it is");
}

std::string Project::json() const
{
    return cel::serializeWithoutComments(m_state->loaded.project, m_state->loaded.path).toStdString();
}

Report Project::setJson(std::string_view json)
{
    cel::LoadedProject next = m_state->loaded;
    cel::Diagnostics diagnostics;
    const std::optional<cel::Project> project = cel::parseProject(
        QByteArray(json.data(), static_cast<qsizetype>(json.size())), next.path, diagnostics);
    if (!project)
        return reportOf(diagnostics);
    cel::Progress unwatched;
    next.project = cel::withCommentsOf(next.project, *project, next.path);
    next.art = cel::Art::load(next.project, *next.images, unwatched);
    cel::recordUnrecordedFrames(next.project, next.art);
    next.art = cel::Art::load(next.project, *next.images, unwatched, next.art);
    cel::catchUpWithArt(next, unwatched, diagnostics);
    m_state->loaded = std::move(next);
    return reportOf(diagnostics);
}

Report Project::check() const
{
    const cel::LoadedProject& loaded = m_state->loaded;
    return reportOf(cel::checkProjectAndTargets(loaded.project, loaded.art, loaded.path));
}

Report Project::compileTo(std::string& bytes) const
{
    const cel::LoadedProject& loaded = m_state->loaded;
    cel::Diagnostics diagnostics;
    const cel::CompiledProject compiled =
        cel::compileProject(loaded.project, loaded.art, loaded.path, diagnostics);
    if (!diagnostics.hasErrors())
        bytes = compiled.bytes().toStdString();
    return reportOf(diagnostics);
}

Report Project::exportTargets() const
{
    return exportTargets(Overwrite::No);
}

Report Project::exportTargets(Overwrite overwrite) const
{
    return runTargets(m_state->loaded, cel::exportTargetsOf(m_state->loaded.project), overwrite);
}

Report Project::exportAs(std::string_view format, const std::filesystem::path& folder) const
{
    return exportAs(format, folder, Overwrite::No);
}

Report Project::exportAs(std::string_view format, const std::filesystem::path& folder,
                         Overwrite overwrite) const
{
    const QString typed = QFileInfo(folder).filePath();
    return runTargets(m_state->loaded,
                      {{.format = cel::toQString(format),
                        .folder = cel::namesItsOwnStart(typed) ? typed : absolutePathOf(folder)}},
                      overwrite);
}

} // namespace celwright
