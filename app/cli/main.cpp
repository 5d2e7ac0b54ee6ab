// Turns the command line into a call of one command.
#include "commands.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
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
