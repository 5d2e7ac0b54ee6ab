#pragma once

#include <QString>

namespace cel {

/// What follows the `@` in Cocos Creator's uuid for a frame, given the frame's key in its plist.
QString creatorSubId(const QString& plistKey);

} // namespace cel
