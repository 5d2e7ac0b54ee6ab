#pragma once

#include <QTranslator>

namespace cel::ui {

struct Language {
    QString code;
    QString name; ///< In its own language, so that its speakers can find it.
};

QList<Language> languages();

/// The code of the first of the user's languages, such as `zh-Hans-CN`, that the editor has; or English's.
QString closestLanguage(const QStringList& wanted);

/// Translates the editor and Qt's dialogs for as long as it lives.
class Translation {
public:
    explicit Translation(const QString& code);

private:
    QTranslator m_qt;
    QTranslator m_editor;
};

} // namespace cel::ui
