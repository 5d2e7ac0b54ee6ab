#pragma once

#include "animate/animate_commands.h"
#include "widgets/fields.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// The inspector's list of the parts that the shown clip puts behind its own. Adding and deleting reach every
/// selected clip.
class BehindSection : public Section {
    Q_OBJECT

public:
    explicit BehindSection(const AnimateContext& context);

private:
    struct Row;

    Row* makeRow(qsizetype index);
    void refresh();

    AnimateContext m_context;
    Document& m_document;
    QStringList m_parts;
    RowPool<Row>* m_rows;
    ChoiceField* m_add = new ChoiceField("behind.add", tr("Put a part behind on the selected keys"));
};

} // namespace cel::ui
