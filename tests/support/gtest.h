#pragma once

#include "support/fixtures.h"

#include <gtest/gtest.h>

namespace cel::test {

/// For EXPECT_TRUE: `text` holds each of the parts.
inline testing::AssertionResult mentions(const QString& text, const QStringList& parts)
{
    for (const QString& part : parts) {
        if (!text.contains(part))
            return testing::AssertionFailure()
                   << "no \"" << part.toStdString() << "\" in: " << text.toStdString();
    }
    return testing::AssertionSuccess();
}

} // namespace cel::test
