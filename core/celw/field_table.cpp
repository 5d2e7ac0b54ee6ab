#include "celw/field_table.h"

#include "base/text.h"

namespace cel {

QString describeItem(const ItemPlace& place, const char* listKey, const Json& item, qsizetype index)
{
    if (const auto* byName = std::get_if<QString (*)(const QString&)>(&place)) {
        const Json* name = item.find(u"name");
        return (*byName)(name != nullptr ? name->text : QString());
    }
    if (const auto* byIndex = std::get_if<QString (*)(qsizetype)>(&place))
        return (*byIndex)(index);
    return fill("\"%1\"", listKey);
}

} // namespace cel
