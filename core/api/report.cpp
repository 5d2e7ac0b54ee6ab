#include "api/project_state.h"

#include <array>

namespace celwright {

Report::operator bool() const
{
    return std::ranges::none_of(
        problems, [](const Problem& problem) { return problem.severity == Problem::Severity::Error; });
}

std::string Report::text() const
{
    constexpr std::array labels{"note: ", "warning: ", "error: "};
    std::string lines;
    for (const Problem& problem : problems) {
        const cel::Diagnostic diagnostic{
            .place = {QString::fromStdString(problem.file), QString::fromStdString(problem.place)},
            .cause = QString::fromStdString(problem.message)};
        lines += labels.at(static_cast<std::size_t>(problem.severity));
        lines += diagnostic.text().toStdString() + '\n';
    }
    return lines;
}

Report reportOf(const cel::Diagnostics& diagnostics)
{
    static_assert(static_cast<int>(Problem::Severity::Warning) == static_cast<int>(cel::Severity::Warning) &&
                  static_cast<int>(Problem::Severity::Error) == static_cast<int>(cel::Severity::Error));
    Report report;
    for (const cel::Diagnostic& diagnostic : diagnostics.list()) {
        report.problems.push_back({static_cast<Problem::Severity>(diagnostic.severity),
                                   diagnostic.place.file.toStdString(), diagnostic.place.within.toStdString(),
                                   diagnostic.cause.toStdString()});
    }
    return report;
}

Report errorAt(const cel::Place& place, const QString& cause)
{
    cel::Diagnostics diagnostics;
    diagnostics.error(place, cause);
    return reportOf(diagnostics);
}

} // namespace celwright
