#include "shell/main_window.h"
#include "theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Celwright");
    QApplication::setApplicationVersion(CELWRIGHT_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "An editor for 2D sprite animation."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A project to open, or art to import."), "[FILE...]");
    parser.process(application);

    cel::ui::applyTheme();
    cel::ui::MainWindow window;
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    window.show();
    QTimer::singleShot(0, &window, [&] { window.openOrImport(parser.positionalArguments()); });
    return QApplication::exec();
}
