#pragma once

#include <QHash>
#include <QString>

namespace cel {

/// Gives out names as uniqueName() would, in constant time however many want the same one.
class UniqueNames {
public:
    [[nodiscard]] bool isTaken(const QString& name) const { return m_lastSuffix.contains(name); }
    void reserve(const QString& name) { m_lastSuffix.insert(name, m_lastSuffix.value(name, 1)); }
    void release(const QString& name) { m_lastSuffix.remove(name); }

    QString take(const QString& wanted)
    {
        QString name = wanted;
        while (isTaken(name))
            name = wanted + u'_' + QString::number(++m_lastSuffix[wanted]);
        m_lastSuffix.insert(name, 1);
        return name;
    }

    /// Takes `name`, or if that is taken, the same in the folder `owner`.
    QString takeOrNest(const QString& name, const QString& owner)
    {
        return take(isTaken(name) && !owner.isEmpty() && owner != name ? owner + u'/' + name : name);
    }

private:
    QHash<QString, int> m_lastSuffix;
};

} // namespace cel
