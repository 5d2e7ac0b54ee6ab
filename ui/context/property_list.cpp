#include "context/property_list.h"

#include "model/edits.h"
#include "widgets/fields.h"
#include "widgets/panels.h"
#include "widgets/value_text.h"

namespace cel::ui {

namespace {

PropertyEdit setting(const QString& name, const Cue::Value& value)
{
    return [name, value](QList<Property>& all) {
        const auto found = std::ranges::find(all, name, &Property::name);
        if (found != all.end())
            found->value = value;
        else
            all.append({name, value});
    };
}

PropertyEdit renaming(const QString& before, const QString& after)
{
    return [before, after](QList<Property>& all) {
        for (Property& property : all) {
            if (property.name == before)
                property.name = after;
        }
    };
}

} // namespace

struct PropertyList::Row : QWidget {
    TextField* name = new TextField("property.name", PropertyList::tr("Property name"));
    TextField* value = new TextField("property.value", PropertyList::tr("Property value"));
    QToolButton* remove = iconButton("property.remove", "trash", PropertyList::tr("Remove this property"));
};

PropertyList::PropertyList(Editor& editor)
    : m_editor(editor), m_rows(new RowPool<Row>([this](qsizetype index) { return makeRow(index); }))
{
    tightColumn(this)->addWidget(m_rows);
}

PropertyList::Row* PropertyList::makeRow(qsizetype index)
{
    auto* line = new Row;
    line->value->setToolTip(tr("A number or text that the game reads"));
    tightColumn(line)->addWidget(row({line->name, line->value, line->remove}, {3, 2, 0}));
    const auto edit = [this, index](const PropertyEdit& change) {
        if (index < m_names.size())
            emit edited(change);
    };
    connect(line->name, &TextField::committed, this, [this, edit, index](const QString& name) {
        if (m_editor.acceptName(name, m_names))
            edit(renaming(m_names.value(index), name));
    });
    connect(line->value, &TextField::committed, this, [this, edit, index](const QString& text) {
        edit(setting(m_names.value(index), text.isEmpty() ? Cue::Value(text) : valueOf(text)));
    });
    connect(line->remove, &QToolButton::clicked, this, [this, edit, index] {
        edit([name = m_names.value(index)](QList<Property>& all) {
            all.removeIf([&](const Property& property) { return property.name == name; });
        });
    });
    return line;
}

void PropertyList::showProperties(const QList<QList<Property>>& ofEach)
{
    m_names.clear();
    for (const QList<Property>& properties : ofEach)
        m_names += namesOf(properties);
    m_names.removeDuplicates();
    m_rows->setCount(m_names.size());
    for (qsizetype i = 0; i < m_names.size(); ++i) {
        QStringList values;
        for (const QList<Property>& properties : ofEach) {
            const Property* property = findNamed(properties, m_names.at(i));
            values.append(property != nullptr ? textOf(property->value) : QString());
        }
        m_rows->at(i).name->showText(m_names.at(i));
        m_rows->at(i).value->showTexts(values);
    }
}

void PropertyList::addProperty()
{
    const QString name = uniqueName("damage", [this](const QString& any) { return m_names.contains(any); });
    emit edited(setting(name, 1.0));
    if (const qsizetype index = m_names.indexOf(name); index >= 0) {
        m_rows->at(index).name->focusAndSelect();
        reveal(&m_rows->at(index));
    }
}

} // namespace cel::ui
