// Which frames a tag plays, in Aseprite's own files and in the ways that it exports sheets.
#include "support/aseprite_builder.h"

#include "base/text.h"

#include <QRegularExpression>

namespace cel::test {
namespace {

class AsepriteTagsTest : public SourceReadingTest {
protected:
    /// The clips, with each key as the index of its cut.
    [[nodiscard]] QString orders() const { return clips().remove(QRegularExpression("@\\d+")); }

    /// What the first of the tags plays, in a file of six frames.
    QString played(const QByteArrayList& list)
    {
        read(ase::file({{ase::tags(list)}, {}, {}, {}, {}, {}}));
        return orders().section(u';', 0, 0);
    }

    /// `tags` is such as "idle 0 3, run 4 5".
    QString exported(const QStringList& names, const QString& tags)
    {
        sandbox.write("art.png", distinctPixels({64, 4}));
        QStringList frames;
        for (const QString& name : names) {
            frames.append(
                fill(R"({"filename": "%1", "frame": {"x": %2, "y": 0, "w": 4, "h": 4}, "duration": 50})",
                     name, 4 * frames.size()));
        }
        QStringList listed;
        for (const QString& tag : tags.split(", ", Qt::SkipEmptyParts))
            listed.append(fill(R"({"name": "%1", "from": %2, "to": %3})", tag.section(u' ', 0, 0),
                               tag.section(u' ', 1, 1), tag.section(u' ', 2, 2)));
        read(fill(R"({"frames": [%1], "meta": {"image": "art.png", "frameTags": [%2]}})", frames.join(u','),
                  listed.join(u','))
                 .toUtf8());
        return orders() + messages.text(Severity::Warning);
    }

    static QStringList standard(QStringList names)
    {
        return names.replaceInStrings(QRegularExpression("$"), ".aseprite");
    }

    static constexpr int forward = 0;
    static constexpr int reverse = 1;
    static constexpr int pingPong = 2;
    static constexpr int pingPongReverse = 3;
};

TEST_F(AsepriteTagsTest, ATagInsideATagPlaysInItsOwnWay)
{
    using ase::tag;
    EXPECT_EQ(played({tag("a", 0, 3), tag("b", 1, 2, forward, 3)}), "a: 0 1 2 1 2 1 2 3");
    EXPECT_EQ(played({tag("a", 0, 4), tag("b", 1, 3, pingPong)}), "a: 0 1 2 3 2 1 4");
    EXPECT_EQ(played({tag("a", 0, 3, reverse), tag("b", 1, 2, forward, 2)}), "a: 3 2 1 2 1 0");
    EXPECT_EQ(played({tag("a", 0, 3, forward, 2), tag("b", 0, 1, reverse)}), "a once: 1 0 2 3 1 0 2 3");
    EXPECT_EQ(played({tag("a", 0, 3), tag("b", 1, 2, forward, 2), tag("c", 2, 2, forward, 2)}),
              "a: 0 1 2 2 1 2 2 3");
    EXPECT_EQ(played({tag("a", 1, 5, pingPongReverse, 2), tag("b", 3, 5, pingPong, 2)}),
              "a once: 5 4 3 4 5 2 1 2 3 4 5 4 3");
    EXPECT_EQ(played({tag("a", 0, 3, pingPong), tag("b", 1, 2, forward, 2)}), "a pingpong: 0 1 2 1 2 3");
    EXPECT_EQ(played({tag("a", 0, 3, pingPong), tag("b", 1, 2, pingPong)}), "a: 0 1 2 1 3 2 1 2");
    EXPECT_EQ(played({tag("open", 0, 2), tag("shut", 0, 2, reverse), tag("on", 2, 4, reverse)}),
              "open: 0 1 2");
}

TEST_F(AsepriteTagsTest, RepeatsThatMultiplyTooFarAreLeftOutWithAWarning)
{
    EXPECT_EQ(
        played({ase::tag("a", 0, 2), ase::tag("b", 0, 1, forward, 999), ase::tag("c", 0, 0, forward, 999)}),
        "a: 0 1 2");
    EXPECT_TRUE(mentions(messages.text(Severity::Warning), {"tag \"a\"", "4096"}));
}

TEST_F(AsepriteTagsTest, OnlyATagThatSaysHowItEndsHasAWrap)
{
    played({ase::tag("a", 0, 1), ase::tag("b", 2, 3, forward, 1), ase::tag("c", 4, 5, pingPong)});
    ASSERT_EQ(content.clips.size(), 3);
    EXPECT_FALSE(content.clips[0].wrap);
    EXPECT_TRUE(content.clips[1].wrap == Wrap::Once);
    EXPECT_TRUE(content.clips[2].wrap == Wrap::PingPong);
}

TEST_F(AsepriteTagsTest, FramesThatWereLeftOutDoNotShiftTheTags)
{
    EXPECT_EQ(exported(standard({"h 0", "h 1", "h 3", "h 4"}), "idle 0 2, run 3 4"), "idle: 0 1; run: 2 3");
    EXPECT_EQ(exported(standard({"h 1", "h 2", "h 3"}), "idle 0 1, run 2 4"), "idle: 0; run: 1 2");
    EXPECT_EQ(exported({"0", "2", "3"}, "idle 0 1, run 2 3"), "idle: 0; run: 1 2");
    EXPECT_EQ(exported({"h_001", "h_003", "h_004"}, "idle 0 1, run 2 3"), "idle: 0; run: 1 2");
    EXPECT_EQ(exported({"idle_0", "run_0", "run_2"}, "idle 0 1, run 2 4"), "idle: 0; run: 1 2");
    EXPECT_EQ(exported({"idle:0", "run:2", "run:4"}, "idle 0 1, run 2 4"), "idle: 0; run: 1 2");
}

TEST_F(AsepriteTagsTest, AnExportOfSomeTagsGivesOnlyThose)
{
    const QString tags = "idle 0 3, jump 4 5, hit2 6 6";
    EXPECT_EQ(exported(standard({"h 4", "h 5"}), tags), "jump: 0 1");
    EXPECT_EQ(exported(standard({"h #jump 0", "h #jump 1"}), tags), "jump: 0 1");
    EXPECT_EQ(exported(standard({"h #hit2"}), tags), "hit2: 0");
    EXPECT_EQ(exported({"jump-1", "jump-2"}, tags), "jump: 0 1");
    EXPECT_EQ(exported(standard({"h #a 0", "h #a 1", "h #b 0", "h #b 1"}), "a 1 2, b 2 3"), "a: 0 1; b: 1 3");
}

TEST_F(AsepriteTagsTest, EachLayerOrSpriteOfASheetHasItsOwnClips)
{
    EXPECT_EQ(exported(standard({"h (body) 0", "h (body) 1", "h (hat 2) 1"}), "idle 0 0, run 1 1"),
              "body/idle: 0; body/run: 1; hat 2/run: 2");
    EXPECT_EQ(exported(standard({"h (a) #run 0", "h (a) #run 1", "h (b) #run 0", "h (b) #run 1"}), "run 2 3"),
              "a/run: 0 1; b/run: 2 3");
    EXPECT_EQ(exported({"body_0", "body_1", "hat_0", "hat_1"}, "run 0 1"), "body/run: 0 1; hat/run: 2 3");
    EXPECT_EQ(exported(standard({"h (a) 0", "h (a) 1", "h (b) 0", "h (b) 1"}), ""), "a: 0 1; b: 2 3");
    EXPECT_EQ(exported(standard({"bat 0", "bat 1", "orc 0", "orc 1"}), "fly 0 1, idle 0 0, run 1 1"),
              "bat/fly: 0 1; orc/idle: 2; orc/run: 3");
}

TEST_F(AsepriteTagsTest, AWholeExportIsCountedInItsOrderWhateverItsNames)
{
    for (const QStringList& names :
         {standard({"run 0", "run 1", "run 2", "run 3"}), standard({"h 1", "h 2", "h 3", "h 4"}),
          QStringList{"idle 0", "idle 1", "run 0", "run 1"}, QStringList{"a0", "a1", "b0", "b1"},
          QStringList{"f0", "f10", "f20", "f30"}, QStringList{"f (1)", "f (2)", "f (3)", "f (4)"},
          QStringList{"", "", "", ""}})
        EXPECT_EQ(exported(names, "idle 0 1, run 2 3"), "idle: 0 1; run: 2 3")
            << names.join(u' ').toStdString();
}

TEST_F(AsepriteTagsTest, TheFirstEditionKeepsItsClips)
{
    source.edition = 1;
    EXPECT_EQ(played({ase::tag("a", 0, 3), ase::tag("b", 1, 2, forward, 3)}), "a: 0 1 2 3");
    EXPECT_EQ(exported(standard({"h (a) 0", "h (a) 1", "h (b) 0", "h (b) 1"}), "run 0 1"), "run: 0 1");
}

} // namespace
} // namespace cel::test
