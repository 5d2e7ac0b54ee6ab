// A Qt plug-in that presses keys in the program that loads it. Each line of standard input is a key such as
// Ctrl+S, or empty. It answers each with a line: the text of the message box in front, or the window's title.
#include <QApplication>
#include <QGenericPlugin>
#include <QMainWindow>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

#include <poll.h>
#include <unistd.h>

namespace {

QWidget* frontWindow()
{
    if (QWidget* modal = QApplication::activeModalWidget())
        return qobject_cast<QMessageBox*>(modal);
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow*>(window) != nullptr && window->isVisible())
            return window;
    }
    return nullptr;
}

void serve()
{
    QWidget* window = frontWindow();
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (window == nullptr || poll(&input, 1, 0) <= 0)
        return;
    if (!window->isActiveWindow()) {
        window->activateWindow();
        return;
    }
    QByteArray line;
    char letter = 0;
    while (read(STDIN_FILENO, &letter, 1) == 1 && letter != '\n')
        line += letter;
    if (letter != '\n')
        _exit(1); // The test has gone.
    const auto* box = qobject_cast<QMessageBox*>(window);
    const QString text = box != nullptr ? box->text() : window->windowTitle();
    if (!line.isEmpty())
        QTest::keySequence(window->windowHandle(), QKeySequence(QString(line)));
    std::puts(text.simplified().toUtf8().constData());
    std::fflush(stdout);
}

} // namespace

class TypistPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "typist.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override
    {
        auto* timer = new QTimer;
        connect(timer, &QTimer::timeout, serve);
        timer->start(1);
        return timer;
    }
};

#include "typist.moc"
