#pragma once

#include "support/gtest.h"

#include "compile/compile.h"

#include <celwright.h>

namespace cel::test {

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

inline Owned<celw_library> cLibraryOf(const LoadedProject& loaded)
{
    Diagnostics diagnostics;
    const QByteArray bytes = compileProject(loaded.project, loaded.art, loaded.path, diagnostics).bytes();
    EXPECT_FALSE(diagnostics.hasErrors()) << diagnostics.text().toStdString();
    return {celw_library_load(bytes.data(), bytes.size()), celw_library_destroy};
}

inline Owned<celw_library> cConformanceLibrary()
{
    return cLibraryOf(open(repoPath("tests/conformance/cases.celw")));
}

/// As a trace spells it.
inline QString spelling(const celw_notice& notice)
{
    const std::array kinds{"event:", "loop", "finish", "enter:", "cycle", "overflow", "exit:"};
    return QString(kinds.at(notice.kind)) + notice.name;
}

/// A celw_notice_fn whose `user` is a Notices.
inline void note(const celw_notice* notice, void* notices)
{
    const QString member = notice->member == CELW_NONE ? "" : QString::number(notice->member) + u'/';
    static_cast<Notices*>(notices)->list.append(member + spelling(*notice));
}

} // namespace cel::test
