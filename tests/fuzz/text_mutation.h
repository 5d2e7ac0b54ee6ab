#pragma once

#include <QByteArray>

namespace cel::fuzz {

/// Changes one number, word or line. Changing bytes would nearly always break the syntax, and so never reach
/// the code behind the parser. Empty if there is nothing to change.
QByteArray mutateText(QByteArrayView text, unsigned seed);

} // namespace cel::fuzz
