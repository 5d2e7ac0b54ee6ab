#pragma once

#include "document/document.h"
#include "model/machine_edits.h"

namespace cel::ui {

/// The selected parameter, state or rule, given which list to look in; null if it is none of that list.
template <class Part>
const Part* selectedPart(const Document& document, QList<Part> Machine::*list)
{
    const Machine* machine = document.machine();
    return machine != nullptr ? findById(machine->*list, document.selection().part) : nullptr;
}

inline QStringList numberParameters(const Machine& machine)
{
    QList<Parameter> numbers = machine.parameters;
    numbers.removeIf([](const Parameter& parameter) { return !parameter.isNumber(); });
    return namesOf(numbers);
}

/// What a rule's "from" can name, and so what no other state or group may be called.
inline QStringList ruleOrigins(const Machine& machine)
{
    return namesOf(machine.states) + groupsOf(machine) << anyState;
}

/// One undo step on the selected parameter, state or rule.
template <class Part, class Function>
void editPart(Document& document, QList<Part> Machine::*list, const QString& text, const Function& change,
              bool merge = false)
{
    const Id part = document.selection().part;
    document.editMachine(
        text, [&](Machine& machine) { modify(machine.*list, part, change); }, merge);
}

/// One undo step that adds to the selected machine, and selects what was added.
template <class Part>
void addPart(Document& document, QList<Part> Machine::*list, const QString& text, const Part& part)
{
    document.edit(text, [&](Project& project, Selection& selection) {
        modify(project.machines, selection.machine, [&](Machine& machine) { (machine.*list).append(part); });
        selection.part = part.id;
    });
}

} // namespace cel::ui
