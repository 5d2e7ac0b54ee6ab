// Apple's binary property lists, through libplist.
#include "readers/syntax/binary_plist_limits.h"
#include "readers/syntax/documents.h"

#include <plist/plist.h>

#include <cmath>
#include <cstdlib>
#include <memory>

namespace cel {
namespace {

using Malloced = std::unique_ptr<void, void (*)(void*)>;

Json jsonOfPlist(plist_t node);

Json jsonOfPlistArray(plist_t array)
{
    plist_array_iter position = nullptr;
    plist_array_new_iter(array, &position);
    const Malloced freed(position, std::free);
    Json list = Json::list();
    for (quint32 left = plist_array_get_size(array); left > 0; --left) {
        plist_t item = nullptr;
        plist_array_next_item(array, position, &item);
        list.add({}, jsonOfPlist(item));
    }
    return list;
}

Json jsonOfPlistDictionary(plist_t dictionary)
{
    plist_dict_iter position = nullptr;
    plist_dict_new_iter(dictionary, &position);
    const Malloced freed(position, std::free);
    Json object = Json::object();
    for (quint32 left = plist_dict_get_size(dictionary); left > 0; --left) {
        char* key = nullptr;
        plist_t item = nullptr;
        plist_dict_next_item(dictionary, position, &key, &item);
        const Malloced freedKey(key, std::free);
        object.add(QString::fromUtf8(key), jsonOfPlist(item));
    }
    return object;
}

/// Dates and data, which no atlas needs, are null.
Json jsonOfPlist(plist_t node)
{
    switch (plist_get_node_type(node)) {
    case PLIST_BOOLEAN:
        return {plist_bool_val_is_true(node) != 0};
    case PLIST_UINT: {
        uint64_t bits = 0;
        plist_get_uint_val(node, &bits);
        return {static_cast<qint64>(bits)};
    }
    case PLIST_REAL: {
        double number = 0;
        plist_get_real_val(node, &number);
        return std::isfinite(number) ? Json(number) : Json();
    }
    case PLIST_STRING:
        return QString::fromUtf8(plist_get_string_ptr(node, nullptr));
    case PLIST_ARRAY:
        return jsonOfPlistArray(node);
    case PLIST_DICT:
        return jsonOfPlistDictionary(node);
    default:
        return {};
    }
}

} // namespace

std::optional<Json> parseBinaryPlist(const QByteArray& bytes, const QString& path, Diagnostics& diagnostics)
{
    if (const QString refusal = whyUnsafeToUnpack(bytes); !refusal.isEmpty()) {
        diagnostics.error({path}, refusal);
        return std::nullopt;
    }
    plist_t root = nullptr;
    plist_from_bin(bytes.constData(), static_cast<quint32>(bytes.size()), &root);
    const std::unique_ptr<void, decltype(&plist_free)> freed(root, plist_free);
    if (root != nullptr)
        return jsonOfPlist(root);
    diagnostics.error({path}, binaryPlistDamaged());
    return std::nullopt;
}

} // namespace cel
