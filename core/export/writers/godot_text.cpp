#include "export/writers/godot_text.h"

#include "base/text.h"
#include "export/writers/name_spelling.h"

#include <QRegularExpression>
#include <QtEndian>

namespace cel {

QString GodotText::string(const QString& text)
{
    QString escaped;
    for (const QChar letter : text) {
        if (letter == u'"' || letter == u'\\')
            escaped.append(u'\\').append(letter);
        else if (letter == u'\n')
            escaped += "\\n";
        else if (letter == u'\t')
            escaped += "\\t";
        else if (letter < u' ')
            escaped += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, u'0');
        else
            escaped += letter;
    }
    return u'"' + escaped + u'"';
}

QString GodotText::number(double value)
{
    // Without a point, Godot would take it for an integer.
    const QString text = numberText(value + 0.0);
    return text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

QString GodotText::vector(QPointF point)
{
    const auto asFloat = [](double value) { return QString::number(value + 0.0, 'g', 7); };
    return fill("Vector2(%1, %2)", asFloat(point.x()), asFloat(point.y()));
}

QString GodotText::rect(QRect rect)
{
    return fill("Rect2(%1, %2, %3, %4)", rect.x(), rect.y(), rect.width(), rect.height());
}

QString GodotText::dictionary(const QList<std::pair<QString, QString>>& entries)
{
    QStringList lines;
    for (const auto& [key, value] : entries)
        lines.append(string(key) + ": " + value);
    return "{\n" + lines.join(",\n") + "\n}";
}

QString GodotText::floats(const QList<double>& values) const
{
    QStringList items;
    for (const double value : values)
        items.append(numberText(value));
    return either("PoolRealArray(", "PackedFloat32Array(") + items.join(", ") + u')';
}

QString GodotText::addExternal(const QString& type, const QString& file)
{
    const QString count = QString::number(++m_externalCount);
    const QString id = either(count, string(count));
    m_body += fill("\n[ext_resource type=%1 path=%2 id=%3]\n", string(type), string(file), id);
    return fill("ExtResource(%1)", id);
}

QString GodotText::addResource(const QString& type, const QString& identity)
{
    // Godot 3 numbers new resources from the highest, so room is left above.
    quint32 hash = 1 + (qFromBigEndian<quint32>(nameDigest(type + identity).constData()) >> 2);
    while (m_ids.contains(hash))
        ++hash;
    m_ids.insert(hash);
    const QString id = either(QString::number(hash), string(type + u'_' + QString::number(hash, 36)));
    m_body += fill("\n[sub_resource type=%1 id=%2]\n", string(type), id);
    return fill("SubResource(%1)", id);
}

void GodotText::addNode(const QString& name, const QString& type, const QString& parent)
{
    m_body += fill("\n[node name=%1 type=%2%3]\n", string(name), string(type),
                   parent.isEmpty() ? QString() : QString(" parent=" + string(parent)));
}

void GodotText::set(const QString& property, const QString& value)
{
    static const QRegularExpression needsQuotes("[^A-Za-z0-9_/]");
    m_body += (property.contains(needsQuotes) ? string(property) : property) + " = " + value + u'\n';
}

void GodotText::setMetadata(const QList<std::pair<QString, QString>>& values)
{
    QStringList entries;
    for (const auto& [key, value] : values) {
        if (isVersion4())
            set("metadata/" + key, value);
        else
            entries.append(string(key) + ": " + value);
    }
    if (!entries.isEmpty())
        set("__meta__", u'{' + entries.join(", ") + u'}');
}

OutputFile GodotText::file(const QString& name, const QString& kind) const
{
    const QString header =
        fill("[%1 load_steps=%2 format=%3]\n", kind, m_externalCount + m_ids.size() + 1, either("2", "3"));
    return {name, (header + m_body).toUtf8()};
}

} // namespace cel
