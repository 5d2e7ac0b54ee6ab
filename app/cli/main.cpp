// Turns the command line into a call of one command.
#include "commands.h"
#include "platform.h"

#include <QCoreApplication>
#include <QLoggingCategory>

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
#endif
    // Qt is given no arguments, since it would take some of ours for its own.
    int qtArgc = 1;
    const QCoreApplication application(qtArgc, argv);
    // libjpeg's remarks name no file, and we report what matters ourselves.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    try {
        using namespace cel::cli;
        prepareStreams();
        return makeCommandLine()->run(argumentsOf(argc, argv));
    } catch (const std::bad_alloc&) {
        std::cerr << "error: there is not enough memory\n";
        return cel::cli::badInput;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return cel::cli::badInput;
    }
}
