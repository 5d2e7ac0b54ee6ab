#include "animate/property_list.h"

#include "model/edits.h"
#include "widgets/fields.h"
#include "widgets/panels.h"
#include "widgets/value_text.h"

namespace cel::ui {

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
    line->value->setToolTip(tr("A number or text that the game reads from the box"));
    tightColumn(line)->addWidget(row({line->name, line->value, line->remove}, {3, 2, 0}));
    const auto edit = [this, index](const std::function<void(QList<Property>&)>& change) {
        QList<Property> properties = m_properties;
        if (index < properties.size()) {
            change(properties);
            emit edited(properties);
        }
    };
    connect(line->name, &TextField::committed, this, [this, edit, index](const QString& name) {
        if (m_editor.acceptName(name, namesOf(m_properties)))
            edit([&](QList<Property>& all) { all[index].name = name; });
    });
    connect(line->value, &TextField::committed, this, [edit, index](const QString& text) {
        edit([&](QList<Property>& all) {
            all[index].value = text.isEmpty() ? Cue::Value(text) : valueOf(text);
        });
    });
    connect(line->remove, &QToolButton::clicked, this,
            [edit, index] { edit([&](QList<Property>& all) { all.removeAt(index); }); });
    return line;
}

void PropertyList::showProperties(const QList<Property>& properties)
{
    m_properties = properties;
    m_rows->setCount(properties.size());
    for (qsizetype i = 0; i < properties.size(); ++i) {
        m_rows->at(i).name->showText(properties.value(i).name);
        m_rows->at(i).value->showText(textOf(properties.value(i).value));
    }
}

void PropertyList::addProperty()
{
    emit edited(m_properties + QList<Property>{{freeName(m_properties, "damage"), 1.0}});
    if (!m_properties.isEmpty()) {
        m_rows->at(m_properties.size() - 1).name->focusAndSelect();
        reveal(&m_rows->at(m_properties.size() - 1));
    }
}

} // namespace cel::ui
