#include "celw/export_options.h"
#include "celw/export_target_file.h"
#include "export/target_checks.h"

#include <gtest/gtest.h>

namespace cel {
namespace {

double otherValueOf(const ExportOption& option)
{
    if (option.isNumeric())
        return option.range.most;
    return option.usual() == 1 ? 0 : 1;
}

bool targetIsAccepted(const ExportOption& option, double value)
{
    ExportTarget target;
    option.member.set(target, value);
    Diagnostics messages;
    return checkTarget(target, {}, {}, "project.celw", messages).has_value();
}

TEST(ExportOptions, EachIsSavedUnderItsOwnKeyAloneAndReadBack)
{
    for (const ExportOption& option : exportOptions()) {
        SCOPED_TRACE(option.key);
        ExportTarget target;
        option.member.set(target, otherValueOf(option));
        EXPECT_FALSE(target == ExportTarget());

        const Json json = exportTargetJson(target, {});
        ASSERT_EQ(json.items.size(), 2U);
        EXPECT_EQ(json.items.back().key.toStdString(), option.key);
        Diagnostics messages;
        EXPECT_TRUE(readExportTarget({json, {}, messages}, {}) == target);
        EXPECT_FALSE(messages.hasErrors());
    }
}

TEST(ExportOptions, NumbersAreHeldToTheirRanges)
{
    for (const ExportOption& option : exportOptions()) {
        if (!option.isNumeric())
            continue;
        SCOPED_TRACE(option.key);
        EXPECT_TRUE(targetIsAccepted(option, option.range.least));
        EXPECT_TRUE(targetIsAccepted(option, option.range.most));
        EXPECT_FALSE(targetIsAccepted(option, option.range.least - 1));
        EXPECT_FALSE(targetIsAccepted(option, option.range.most + 1));
    }
}

TEST(ExportOptions, EachHasTheTextsThatItsTypeNeeds)
{
    for (const ExportOption& option : exportOptions()) {
        SCOPED_TRACE(option.key);
        const bool hasFlag = option.flag != nullptr;
        EXPECT_EQ(option.help != nullptr, hasFlag);
        EXPECT_EQ(option.helpIfOff != nullptr, hasFlag && option.isSwitch());
        EXPECT_FALSE(option.label.isEmpty());
        EXPECT_FALSE(option.undoText.isEmpty());
        EXPECT_EQ(option.range.noun.isEmpty(), !option.isNumeric());
        EXPECT_EQ(option.words.isEmpty(), option.member.type != OptionType::Choice);
        EXPECT_TRUE(option.isSwitch() || option.choiceLabels.size() == option.words.size());
    }
}

} // namespace
} // namespace cel
