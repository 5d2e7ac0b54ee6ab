#pragma once

#include "animate/animate_commands.h"
#include "widgets/fields.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

#include <QStringListModel>

namespace cel::ui {

class ProblemNote;

/// The inspector's fields for the selected skin, and the command that makes one.
class SkinSection : public Section {
    Q_OBJECT

public:
    explicit SkinSection(const AnimateContext& context);

private:
    using Map = QMap<QString, QString>;
    struct Row;
    /// The rows of its sources, or of its frames.
    struct Pairs {
        Map Skin::*map;
        QString id;
        QStringListModel names{}; ///< Shared by the rows, since a project may have very many.
        QStringList shown{};      ///< What each row replaces.
        RowPool<Row>* rows = nullptr;
    };

    [[nodiscard]] const Skin* skin() const;
    void addPairs(Pairs& pairs, const QString& title, const QString& tip, void (SkinSection::*add)());
    Row* makeRow(Pairs& pairs, qsizetype index);
    void edit(const Pairs& pairs, const std::function<void(Map&)>& change);
    void addSkin();
    void addSourcePair();
    void addFramePair();
    void refresh();
    void showPairs(Pairs& pairs, const QStringList& names, const QStringList& shown);

    Editor& m_editor;
    Document& m_document;
    Pairs m_sources{&Skin::sources, "skin.source"};
    Pairs m_frames{&Skin::frames, "skin.frame"};
    TextField* m_name = new TextField("skin.name", tr("Name"));
    QVBoxLayout* m_column = tightColumn(new QWidget);
    QLabel* m_hint = hintLabel();
    ProblemNote* m_problems;
};

} // namespace cel::ui
