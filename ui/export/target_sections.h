// The Export view's inspector.
#pragma once

#include "context/editor.h"
#include "export/target_choice.h"
#include "widgets/fields.h"
#include "widgets/panels.h"

#include <QListWidget>

namespace cel::ui {

/// The saved targets, and where and in what format the chosen one writes.
class TargetSection : public Section {
    Q_OBJECT

public:
    TargetSection(Editor& editor, TargetChoice& targets);

private:
    void addButtons();
    void setFolder(const QString& path);
    void refresh();
    void refreshList();
    [[nodiscard]] QString folderText(const ExportTarget& target) const;

    Editor& m_editor;
    TargetChoice& m_targets;
    QListWidget* m_list = new QListWidget;
    ChoiceField* m_format = new ChoiceField("export.format", tr("Format"));
    QLabel* m_description = hintLabel();
    TextField* m_folder = new TextField("export.folder", tr("Folder"));
    TextField* m_name = new TextField("export.name", tr("Name"));
    QCheckBox* m_onSave = checkBox("export.onSave", tr("Export whenever the project is saved"));
};

/// Which folders and frames of the project a target takes, and how they are scaled and filtered.
class ContentSection : public Section {
    Q_OBJECT

public:
    ContentSection(Document& document, TargetChoice& targets);

private:
    void fillFolderMenu();
    void refresh();

    Document& m_document;
    TargetChoice& m_targets;
    TextButton* m_only = new TextButton(Qt::AlignLeft);
    NumberField* m_scale =
        new NumberField("export.scale", tr("Scale"),
                        {100 * ExportTarget::smallestScale, 100 * ExportTarget::largestScale, 2}, {}, "%");
    ChoiceField* m_filter =
        new ChoiceField("export.filter", tr("Filter"), {tr("Automatic"), tr("Nearest"), tr("Smooth")});
    ChoiceField* m_pixelArt =
        new ChoiceField("export.pixelArt", tr("Pixel art"), {tr("Automatic"), tr("Yes"), tr("No")});
    QCheckBox* m_unusedFrames = checkBox("export.unusedFrames", tr("Unused frames too"));
};

class PackingSection : public Section {
    Q_OBJECT

public:
    explicit PackingSection(TargetChoice& targets);

private:
    void addLength(const char* id, const QString& name, NumberRange range, int PackOptions::*option,
                   const QString& tip);
    void addAlphaSwitches();
    QCheckBox* addSwitch(const char* id, const QString& text, bool PackOptions::*option, const QString& tip);

    TargetChoice& m_targets;
};

} // namespace cel::ui
