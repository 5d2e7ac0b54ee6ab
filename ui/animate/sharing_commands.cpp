#include "animate/animate_commands.h"
#include "document/key_for_key.h"
#include "model/windows.h"

namespace cel::ui {
namespace {

struct SharingCommands {
    Q_DECLARE_TR_FUNCTIONS(SharingCommands)
};

} // namespace

void addSharingCommands(const AnimateContext& context)
{
    Document& document = context.document();
    const auto add = [&](const Command& command, const Document::Edit& share,
                         const std::function<bool()>& hasAny) {
        context.editor.commands.add(
            Commands::Menu::Clip, command,
            [&document, text = command.text, share] { document.edit(text, share); },
            [context, hasAny] {
                return context.showsKeys() && context.document().selection().clips.size() > 1 && hasAny();
            });
    };
    add(
        {"share.mark", SharingCommands::tr("Copy Point or Box to Selected Clips")},
        [&document](Project& project, Selection& selection) {
            shareMark(project, selection, document.art());
        },
        [&document] { return static_cast<bool>(document.selection().mark); });
    add({"share.windows", SharingCommands::tr("Copy Windows to Selected Clips")}, shareWindows,
        [&document] { return !windowsOf(*document.clip()).isEmpty(); });
    add({"share.events", SharingCommands::tr("Copy Events to Selected Clips")}, shareCues, [&document] {
        const auto hasEvents = [&](qsizetype key) { return !document.clip()->keys[key].events.isEmpty(); };
        return std::ranges::any_of(selectedKeyNumbers(document.project(), document.selection()), hasEvents);
    });
    context.editor.commands.addSeparator(Commands::Menu::Clip);
}

} // namespace cel::ui
