#include "shell/commands.h"

#include "base/text.h"
#include "theme/icons.h"
#include "widgets/fields.h"

#include <QMenu>

namespace cel::ui {

Commands::Commands(QMenuBar& bar)
{
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&View"), tr("&Source"), tr("&Clip"),
                                 tr("&Key"), tr("C&anvas"), tr("&Machine"), tr("&Help")})
        m_menus.append(bar.addMenu(title));
}

QAction* Commands::add(Menu menu, const Command& command, std::function<void()> run,
                       std::function<bool()> isEnabled)
{
    auto* action = new QAction(this);
    action->setObjectName(command.id);
    action->setShortcuts(command.shortcuts);
    action->setIconText(command.shortText);
    action->setIconVisibleInMenu(false);
    if (!command.icon.isEmpty())
        action->setIcon(icon(command.icon));
    rename(*action, command.text);
    connect(action, &QAction::triggered, this, [run = std::move(run)] {
        TextField::commitFocused();
        run();
    });
    m_menus.at(static_cast<int>(menu))->addAction(action);
    m_actions.insert(command.id, action);
    if (isEnabled)
        m_conditions.append({action, std::move(isEnabled)});
    return action;
}

QAction* Commands::addToggle(Menu menu, const Command& command, bool isOn, std::function<void(bool)> changed,
                             std::function<bool()> isEnabled)
{
    QAction* action = add(
        menu, command, [] {}, std::move(isEnabled));
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::toggled, this, std::move(changed));
    return action;
}

void Commands::fillMenu(QMenu& menu, const QStringList& ids) const
{
    for (const QString& id : ids) {
        if (id.isEmpty())
            menu.addSeparator();
        else
            menu.addAction(action(id));
    }
}

void Commands::popUp(const QStringList& ids, QPoint globalPosition, QWidget* parent) const
{
    QMenu menu(parent);
    fillMenu(menu, ids);
    menu.exec(globalPosition);
}

void Commands::addSeparator(Menu menu)
{
    m_menus.at(static_cast<int>(menu))->addSeparator();
}

void Commands::refresh()
{
    for (const auto& [action, isEnabled] : std::as_const(m_conditions))
        action->setEnabled(isEnabled());
}

void Commands::rename(QAction& action, const QString& text)
{
    const QString plain = QString(text).remove(u'&').remove(u'…');
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setText(text);
    action.setToolTip(keys.isEmpty() ? plain : fill(tr("%1 (%2)"), plain, keys));
}

} // namespace cel::ui
