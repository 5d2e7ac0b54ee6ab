#include "context/dialogs.h"

#include "base/failure.h"
#include "base/text.h"
#include "context/command_palette.h"
#include "theme/icons.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>

namespace cel::ui {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, Progress& progress)
        : QDialog(parent), m_progress(progress)
    {
        constexpr int steps = 1000;
        setWindowTitle(title);
        setMinimumWidth(340);
        auto* bar = new QProgressBar;
        bar->setRange(0, steps);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(metrics::padding);
        column->addWidget(label(title));
        column->addWidget(bar);
        column->addWidget(m_cancel, 0, Qt::AlignRight);
        m_cancel->setAutoDefault(false);
        connect(m_cancel, &QPushButton::clicked, this, &ProgressDialog::reject);
        connect(&m_poll, &QTimer::timeout, bar,
                [bar, &progress] { bar->setValue(qRound(progress.fraction() * steps)); });
        m_poll.start(50);
    }

    /// Stays open until the work has stopped.
    void reject() override
    {
        m_progress.cancel();
        m_cancel->setEnabled(false);
    }

private:
    Progress& m_progress;
    QPushButton* m_cancel = new QPushButton(Dialogs::tr("Cancel"));
    QTimer m_poll;
};

void prepare(QMessageBox& box, Severity severity, const QString& headline, const QString& detail)
{
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setIconPixmap(iconOf(severity).pixmap({32, 32}, box.devicePixelRatioF()));
    box.setTextFormat(Qt::PlainText);
    box.setText(headline + "\n\n" + detail);
}

} // namespace

QString askForFile(QWidget* parent, const QString& title, const QString& folder, const QString& filter)
{
    return QFileDialog::getOpenFileName(parent, title, folder, filter + ";;" + Dialogs::tr("All files (*)"));
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& folder, const QString& filter)
{
    return QFileDialog::getOpenFileNames(parent, title, folder, filter + ";;" + Dialogs::tr("All files (*)"));
}

QString askForFolder(QWidget* parent, const QString& title, const QString& folder)
{
    return QFileDialog::getExistingDirectory(parent, title, folder);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                       const QString& suffix)
{
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool showFailure(QWidget* parent, const QString& headline, const Diagnostics& diagnostics,
                 const QString& remedy)
{
    constexpr qsizetype shown = 6;
    // Warnings follow, since one may explain an error.
    QStringList errors =
        diagnostics.text(Severity::Error).split(u'\n') + diagnostics.text(Severity::Warning).split(u'\n');
    errors.removeDuplicates();
    QMessageBox box(parent);
    prepare(box, Severity::Error, headline, errors.mid(0, shown).join(u'\n'));
    if (errors.size() > shown)
        box.setDetailedText(errors.join(u'\n'));
    box.setEscapeButton(box.addButton(QMessageBox::Ok));
    box.setDefaultButton(QMessageBox::Ok);
    const QPushButton* remedyButton =
        remedy.isEmpty() ? nullptr : box.addButton(remedy, QMessageBox::ActionRole);
    box.exec();
    return remedyButton != nullptr && box.clickedButton() == remedyButton;
}

int askChoice(QWidget* parent, const QString& headline, const QString& detail, const QStringList& buttons)
{
    QMessageBox box(parent);
    prepare(box, Severity::Warning, headline, detail);
    QList<QPushButton*> added;
    for (const QString& text : buttons)
        added.append(box.addButton(text, QMessageBox::ActionRole));
    box.setDefaultButton(added.constFirst());
    box.setEscapeButton(added.constLast());
    box.exec();
    const qsizetype pressed = added.indexOf(box.clickedButton());
    return static_cast<int>(pressed >= 0 ? pressed : added.size() - 1);
}

bool askToGoAhead(QWidget* parent, const QString& headline, const QString& detail, const QStringList& list,
                  const QString& action)
{
    constexpr qsizetype shown = 6;
    QMessageBox box(parent);
    QStringList lines = list.mid(0, shown);
    if (list.size() > shown) {
        lines.append(fill(Dialogs::tr("…and %1 more"), list.size() - shown));
        box.setDetailedText(list.join(u'\n'));
    }
    prepare(box, Severity::Warning, headline, lines.join(u'\n') + "\n\n" + detail);
    const QPushButton* goAhead = box.addButton(action, QMessageBox::AcceptRole);
    box.setEscapeButton(box.addButton(QMessageBox::Cancel));
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == goAhead;
}

QString projectName(const QString& path)
{
    return path.isEmpty() ? Dialogs::tr("Untitled") : QFileInfo(path).completeBaseName();
}

UnsavedChoice askAboutUnsaved(QWidget* parent, const QString& name)
{
    QMessageBox box(parent);
    prepare(box, Severity::Warning, fill(Dialogs::tr("Save the changes to “%1”?"), name),
            Dialogs::tr("If you do not, they will be lost."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    switch (box.exec()) {
    case QMessageBox::Save:
        return UnsavedChoice::Save;
    case QMessageBox::Discard:
        return UnsavedChoice::Discard;
    default:
        return UnsavedChoice::Cancel;
    }
}

bool runTask(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work)
{
    constexpr unsigned long briefMs = 150;
    Progress progress;
    ProgressDialog dialog(parent, title, progress);
    std::optional<QString> failure;
    const std::unique_ptr<QThread> thread(QThread::create(
        [&] { resultOrElse([&] { work(progress); }, [&](const QString& cause) { failure = cause; }); }));
    QObject::connect(thread.get(), &QThread::finished, &dialog, &QDialog::accept);
    thread->start();
    if (!thread->wait(briefMs)) {
        dialog.exec();
        thread->wait();
    }
    if (failure)
        showFailure(parent,
                    fill(Dialogs::tr("That could not be done: %1. The project is as it was."), *failure), {});
    return !failure && !progress.cancelled();
}

bool userIsBusy()
{
    const QWidget* focus = QApplication::focusWidget();
    return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
           QApplication::mouseButtons() != Qt::NoButton ||
           (focus != nullptr && qobject_cast<CommandPalette*>(focus->parentWidget()) != nullptr);
}

} // namespace cel::ui
