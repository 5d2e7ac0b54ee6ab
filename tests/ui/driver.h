#pragma once

#include "support/fixtures.h"
#include "window/workbench.h"

#include <QTest>

namespace cel::test {

/// Works the real window as a user does. Input goes in through the window system's door, so a control
/// that is hidden, covered or without focus does not get it. It throws if it cannot do as asked.
class Driver {
public:
    Driver();
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    /// With a copy of the sample open.
    void openSample();
    /// Ends the editor with no chance to ask or to tidy up, and starts it again.
    void restart(const QStringList& arguments = {});

    [[nodiscard]] ui::MainWindow& window() { return m_workbench->window(); }
    [[nodiscard]] Document& document() { return window().editor().document; }
    [[nodiscard]] const Project& project() { return document().project(); }
    [[nodiscard]] const Clip& clip() { return *document().clip(); }
    [[nodiscard]] const Machine& machine() { return *document().machine(); }
    /// The project as it would be saved.
    [[nodiscard]] QString saved();
    [[nodiscard]] int undoSteps() { return document().undoStack().index(); }

    /// The visible widget of that object name; `outer/inner` looks within another.
    template <class Widget = QWidget>
    Widget* find(const QString& name)
    {
        return static_cast<Widget*>(findVisible(name, Widget::staticMetaObject));
    }
    [[nodiscard]] QString textOf(const QString& name) { return find(name)->property("text").toString(); }

    void click(const QString& name);
    void click(QWidget* widget, QPointF position, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget* widget, QPointF position);
    /// `beforeRelease` runs with the button still down.
    void drag(QWidget* widget, QPointF from, QPointF to, const std::function<void()>& beforeRelease = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// With the modifiers held throughout.
    void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers);
    /// Drags twice, and fails unless Esc cancels the first and the second is one undo step.
    void dragOnce(QWidget* widget, QPointF from, QPointF to);
    /// Starts a drag with the mouse, and carries its data over, as only a real window system could.
    void dragAndDrop(QWidget* source, QPointF from, QWidget* target, QPointF to, bool cancel = false);
    void hover(QWidget* widget, QPointF position);
    void wheel(QWidget* widget, QPointF position, int notches, Qt::KeyboardModifiers modifiers = {});
    void drop(const QStringList& paths);
    /// Such as "Ctrl+S", or several with commas between.
    void press(const QString& keys);
    /// Replaces the text of the focused field, and presses Enter.
    void type(const QString& text);
    void fill(const QString& field, const QString& text);
    void choose(const QString& comboBox, const QString& choice);
    /// Runs the best match in the command palette.
    void pickCommand(const QString& words);
    /// Presses a button that opens a menu, and picks from it.
    void pickFromMenu(const QString& button, const QString& entry);
    void pickFromContextMenu(QWidget* widget, QPointF position, const QString& entry);
    /// The project panel's list, and where in it the row of this name is, under a heading from 0 to 3.
    QWidget* projectList();
    QRect rowOf(int heading, const QString& name);
    /// Clicks that row.
    void openItem(int heading, const QString& name, Qt::KeyboardModifiers modifiers = {});

    /// Each deals with one of the next modal dialogs to open, in order.
    void onDialog(std::function<void(QWidget&)> handler) { m_dialogHandlers.append(std::move(handler)); }
    void onFileDialog(const QString& path);
    /// Presses the button of that text, and keeps what the box said.
    void onMessageBox(const QString& button);
    /// From now on, dialogs and menus that nothing expects are closed, and are no failure.
    void dismissOthers() { m_dismissesOthers = true; }
    [[nodiscard]] const QString& lastMessage() const { return m_lastMessage; }

    Sandbox sandbox;

private:
    QWidget* findVisible(const QString& name, const QMetaObject& type);
    void pick(const std::function<void()>& openMenu, const QString& entry);
    void serveDialogs();
    void settle();

    std::optional<ui::Workbench> m_workbench;
    QList<std::function<void(QWidget&)>> m_dialogHandlers;
    QTimer m_dialogPoll;
    QString m_lastMessage;
    bool m_dismissesOthers = false;
};

/// The base of the test classes: each test gets a fresh window.
class EditorTest : public QObject {
    Q_OBJECT

protected:
    std::unique_ptr<Driver> user;

private slots:
    void init() { user = std::make_unique<Driver>(); }
    void cleanup() { user.reset(); }
};

/// Makes a test class known to the test program.
bool registerTest(const QMetaObject& type, std::unique_ptr<QObject> (*make)());

template <class Test>
bool registerTest()
{
    return registerTest(Test::staticMetaObject,
                        []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
}

} // namespace cel::test
