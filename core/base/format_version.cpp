#include "base/format_version.h"

#include "base/json_fields.h"
#include "base/text.h"

namespace cel {

bool migrate(Json& root, std::span<const Migration> steps, const QString& file, Diagnostics& diagnostics)
{
    Diagnostics found;
    Fields fields(root, {file}, found);
    const Json* stated = fields.take("celwright");
    const int version = fields.asInteger(stated, 1);
    const auto present = std::ssize(steps) + 1;
    if (version < 1) {
        fields.expected(*stated, Tr::tr("a format version, from 1 up"));
    } else if (version > present) {
        fields.error(*stated, fill(Tr::tr("format version %1 is from a newer Celwright; this one reads up to "
                                          "version %2"),
                                   version, present));
    }
    diagnostics.append(found);
    if (found.hasErrors())
        return false;
    for (const Migration step : steps.subspan(version - 1))
        step(root);
    return true;
}

} // namespace cel
