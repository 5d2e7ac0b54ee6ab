// Godot's text resources and scenes, in the syntax of either version.
#pragma once

#include "export/export_format.h"

#include <QSet>

namespace cel {

enum class Godot : quint8 { Version3, Version4 };

/// Builds one .tres or .tscn. Values are given as text, made by the functions here.
class GodotText {
public:
    explicit GodotText(Godot version) : m_version(version) {}

    [[nodiscard]] bool isVersion4() const { return m_version == Godot::Version4; }
    [[nodiscard]] QString either(const QString& in3, const QString& in4) const
    {
        return isVersion4() ? in4 : in3;
    }

    static QString string(const QString& text);
    static QString number(double value);
    static QString flag(bool value) { return value ? "true" : "false"; }
    static QString vector(QPointF point);
    static QString rect(QRect rect);
    static QString list(const QStringList& items) { return u'[' + items.join(", ") + u']'; }
    /// With an entry on each line.
    static QString dictionary(const QList<std::pair<QString, QString>>& entries);
    /// A StringName in Godot 4.
    [[nodiscard]] QString name(const QString& text) const { return either({}, "&") + string(text); }
    [[nodiscard]] QString floats(const QList<double>& values) const;

    /// These start a section, and return the value that refers to it. `file` is beside this one. An id is
    /// made from `identity`, so it is the same in the next export.
    QString addExternal(const QString& type, const QString& file);
    QString addResource(const QString& type, const QString& identity);
    void addMainResource() { m_body += "\n[resource]\n"; }
    /// The root has no parent, and is "." to its children.
    void addNode(const QString& name, const QString& type, const QString& parent);

    /// These add to the last section.
    void set(const QString& property, const QString& value);
    void setMetadata(const QList<std::pair<QString, QString>>& values);

    /// `kind` starts the header, as in `gd_scene`.
    [[nodiscard]] OutputFile file(const QString& name, const QString& kind) const;

private:
    Godot m_version;
    QString m_body;
    int m_externalCount = 0;
    QSet<quint32> m_ids;
};

} // namespace cel
