// Turns the command line into a call of one command.
#include "commands.h"

#include <QCoreApplication>

#include <cstdlib>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv)
{
#ifdef __GLIBC__
    // Thousands of frames are kept at once. Asking the system for memory frame by frame takes a tenth longer.
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    // Unless this is set, the zone's file is looked at again for every file time.
    setenv("TZ", ":/etc/localtime", 0);
#endif
    // Qt is given no arguments, since it would take some of ours for its own.
    int qtArgc = 1;
    const QCoreApplication application(qtArgc, argv);
    try {
        using namespace cel::cli;
        CommandLine line;
        for (const auto add : {addImport, addInfo, addCheck, addSimulate, addTest, addExport})
            add(line);
        return line.run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return cel::cli::badInput;
    }
}
