#pragma once

#include "model/project.h"
#include "widgets/controls.h"
#include "widgets/fields.h"

#include <QDialog>

namespace cel::ui {

/// Chooses the format, folder and packing of an export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, ExportTarget target, QString projectPath);

    [[nodiscard]] const ExportTarget& target() const { return m_target; }

private:
    NumberField* packField(const QString& id, const QString& name, NumberRange range,
                           int PackOptions::*option);
    void setFolder(const QString& path);
    void refresh();

    ExportTarget m_target;
    QString m_projectPath;
    ChoiceField* m_format = new ChoiceField("export.format", tr("Format"));
    QLabel* m_description = label({}, "small");
    TextField* m_folder = new TextField("export.folder", tr("Folder"));
    QList<NumberField*> m_packFields;
};

} // namespace cel::ui
