#include "window/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace cel::ui {

// Each translation's name says that it is model-translated.
QList<Language> languages()
{
    return {{"en", "English"}, {"zh_CN", "简体中文（模型翻译）"}, {"ja", "日本語（モデル翻訳）"}};
}

QString closestLanguage(const QStringList& wanted)
{
    for (const QString& name : wanted) {
        const QLocale asked(name);
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (asked.language() == offered.language() && asked.script() == offered.script())
                return language.code;
        }
    }
    return languages().constFirst().code;
}

Translation::Translation(const QString& code)
{
    if (m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_editor.load(":/translations/celwright_" + code))
        QCoreApplication::installTranslator(&m_editor);
}

} // namespace cel::ui
