#include "celw/export_target_file.h"

#include "base/text.h"
#include "base/typed_path.h"
#include "celw/export_options.h"

namespace cel {
namespace {

FieldRow<ExportTarget> targetFolderRow()
{
    return {[](Fields& fields, ExportTarget& target, const QString& folder) {
                target.folder = resolveTypedPath(folder, fields.text("path"));
            },
            [](Object& object, const ExportTarget& target, const QString& folder) {
                object.setUnlessEmpty("path", typedPathFrom(folder, target.folder));
            }};
}

double readOption(Fields& fields, const Json& json, const ExportOption& option)
{
    if (option.isSwitch())
        return fields.flag(option.key) ? 1 : 0;
    if (option.member.type == OptionType::Integer)
        return fields.asInteger(&json);
    if (option.member.type == OptionType::Number)
        return fields.asNumber(&json);
    const std::optional<double> choice = option.parseWord(json.text);
    if (!choice)
        reportWrongChoice(fields, json, option.words.join(", "));
    return choice.value_or(0);
}

Json optionJson(const ExportOption& option, double value)
{
    if (option.isSwitch())
        return value != 0;
    if (option.member.type == OptionType::Choice)
        return option.words.at(static_cast<qsizetype>(value));
    return value;
}

/// A field for each of exportOptions().
FieldRow<ExportTarget> optionsRow()
{
    return {[](Fields& fields, ExportTarget& target, const QString&) {
                for (const ExportOption& option : exportOptions()) {
                    if (const Json* json = fields.take(option.key))
                        option.member.set(target, readOption(fields, *json, option));
                }
            },
            [](Object& object, const ExportTarget& target, const QString&) {
                for (const ExportOption& option : exportOptions()) {
                    if (const OptionValue value = option.member.get(target); value && value != option.usual())
                        object.set(option.key, optionJson(option, *value));
                }
            }};
}

QString describeExportTarget(qsizetype index)
{
    return fill(Tr::tr("export %1"), index + 1);
}

} // namespace

const FieldTable<ExportTarget>& exportTargetTable()
{
    static const FieldTable<ExportTarget> table{
        .place = describeExportTarget,
        .rows =
            {
                rows::required("format", &ExportTarget::format),
                rows::value("name", &ExportTarget::name),
                targetFolderRow(),
                rows::value("only", &ExportTarget::only),
                rows::value("skins", &ExportTarget::skins),
                rows::value("character", &ExportTarget::character),
                rows::value("outfit", &ExportTarget::outfit),
                optionsRow(),
            },
    };
    return table;
}

ExportTarget readExportTarget(Fields fields, const QString& folder)
{
    return exportTargetTable().read(fields, folder);
}

Json exportTargetJson(const ExportTarget& target, const QString& folder)
{
    return exportTargetTable().write(target, folder);
}

} // namespace cel
