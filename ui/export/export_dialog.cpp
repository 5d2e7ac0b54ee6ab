#include "export/export_dialog.h"

#include "base/files.h"
#include "export/exporter.h"
#include "formats/export_format.h"
#include "shell/dialogs.h"
#include "theme/theme.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>

namespace cel::ui {

ExportDialog::ExportDialog(QWidget* parent, ExportTarget target, QString projectPath)
    : QDialog(parent), m_target(std::move(target)), m_projectPath(std::move(projectPath))
{
    setWindowTitle(tr("Export"));
    setMinimumWidth(460);
    QToolButton* browse = iconButton("export.browse", "folder", tr("Choose a folder"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setHorizontalSpacing(metrics::padding);
    const auto addRow = [form](const QString& name, QWidget* field) {
        form->addRow(label(name, "muted"), field);
    };
    addRow(tr("Format"), m_format);
    addRow({}, m_description);
    addRow(tr("Folder"), row({m_folder, browse}, {1, 0}));
    for (NumberField* field :
         {packField("export.maxSize", tr("Largest page"), {1, PackOptions::largestPage},
                    &PackOptions::maxSize),
          packField("export.padding", tr("Padding"), {0, PackOptions::widestGap}, &PackOptions::padding),
          packField("export.extrude", tr("Extrude"), {0, PackOptions::widestGap}, &PackOptions::extrude)})
        addRow(field->accessibleName(), field);
    addRow({}, label(tr("Ctrl+E exports again with these settings."), "small"));
    form->addRow(buttons);

    connect(m_format, &QComboBox::textActivated, this, [this](const QString& format) {
        m_target.format = format;
        refresh();
    });
    connect(m_folder, &TextField::committed, this, &ExportDialog::setFolder);
    connect(browse, &QToolButton::clicked, this, [this] {
        const QString folder = askForFolder(this, tr("Export To"), QFileInfo(m_projectPath).absolutePath());
        if (!folder.isEmpty())
            setFolder(folder);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

NumberField* ExportDialog::packField(const QString& id, const QString& name, NumberRange range,
                                     int PackOptions::*option)
{
    auto* field = new NumberField(id, name, range, {}, tr("px"));
    field->showValue(m_target.packing.*option);
    connect(field, &NumberField::edited, this, [this, field, option](double value) {
        m_target.packing.*option = static_cast<int>(value);
        field->showValue(value);
    });
    m_packFields.append(field);
    return field;
}

void ExportDialog::setFolder(const QString& path)
{
    m_target.folder = path.isEmpty() ? path : resolvePath(QFileInfo(m_projectPath).absolutePath(), path);
    refresh();
}

void ExportDialog::refresh()
{
    QStringList ids;
    for (const ExportFormat& format : exportFormats())
        ids.append(format.id);
    const std::optional<ExportFormat> format = findExportFormat(m_target.format);
    m_format->showChoices(ids, m_target.format);
    m_description->setText(format ? format->description : QString());
    const QString folder =
        QFileInfo(m_projectPath).absoluteDir().relativeFilePath(exportFolder(m_target, m_projectPath));
    m_folder->showText(QDir::toNativeSeparators(folder));
    for (NumberField* field : std::as_const(m_packFields))
        field->setEnabled(format && format->packs);
}

} // namespace cel::ui
