// What the parts of the export benchmarks share.
#pragma once

#include "process.h"

namespace cel::bench {

/// A script of export_peers/, in the build folder with the npm packages that it needs.
QString peerScript(const QString& name);

/// Prints how well our packer and others fill a page.
void compareFill();
/// Prints the area of each atlas of the corpus, as it is and as we pack it.
void repackCorpus();

} // namespace cel::bench
