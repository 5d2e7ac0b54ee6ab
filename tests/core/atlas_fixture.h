#pragma once

#include "support/gtest.h"

#include "base/text.h"
#include "import/importer.h"
#include "readers/source_format.h"

namespace cel::test {

class AtlasFixture : public testing::Test {
protected:
    SourceContent read(const QString& path)
    {
        messages = {};
        ImageCache images;
        return readSource({.path = path}, {images, progress, messages});
    }

    SourceContent read(const QString& name, const QByteArray& text)
    {
        return read(sandbox.write(name, text));
    }

    Project import(const QString& path)
    {
        messages = {};
        ImageCache images;
        const auto result = importInto({}, {path}, {}, {images, progress, messages});
        return result ? result->project : Project();
    }

    [[nodiscard]] QString errors() const { return messages.text(Severity::Error); }

    /// `walk loop: a 100 !step=1, b 200`, with times in milliseconds.
    static QString clipsIn(const SourceContent& content)
    {
        QStringList clips;
        for (const ClipHint& clip : content.clips) {
            const Pace pace = clip.pace.value_or(Pace());
            const double holdMs = pace.unit == Pace::Unit::Fps ? 1000 / pace.value : pace.value;
            QStringList keys;
            for (const KeyHint& key : clip.keys) {
                keys.append(
                    fill("%1 %2", content.cuts[key.cut].name, qRound(key.ms.value_or(key.hold * holdMs))));
                for (const Cue& cue : key.events)
                    keys.last() += " !" + cue.name + valueOf(cue);
            }
            const QStringList wraps{"once", "loop", "pingpong"};
            clips.append(fill("%1 %2: %3", clip.name, wraps[static_cast<int>(clip.wrap.value_or(Wrap::Loop))],
                              keys.join(", ")));
        }
        return clips.join("; ");
    }

    static QString valueOf(const Cue& cue)
    {
        if (const auto* number = std::get_if<double>(&cue.value))
            return u'=' + numberText(*number);
        const auto* text = std::get_if<QString>(&cue.value);
        return text != nullptr ? u'=' + *text : QString();
    }

    /// A Cocos atlas whose frames lie in a row on `page.png`.
    QString writePlist(const QString& name, const QStringList& frames)
    {
        sandbox.write("page.png", distinctPixels({64, 8}));
        QString text = "<plist><dict><key>frames</key><dict>";
        for (const QString& frame : frames)
            text += fill("<key>%1</key><dict><key>frame</key><string>{{%2,0},{8,8}}</string></dict>", frame,
                         8 * frames.indexOf(frame));
        text += "</dict><key>metadata</key><dict><key>textureFileName</key><string>page.png</string></dict></"
                "dict></plist>";
        return sandbox.write(name, text.toUtf8());
    }

    Sandbox sandbox;
    Progress progress;
    Diagnostics messages;
};

} // namespace cel::test
