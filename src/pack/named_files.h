#pragma once

#include "pack/pack.h"

namespace mangala {

/// Lets an engine read the files that its options name.
FileReader fileReaderFor(const PackFiles& files);

/// Returns the file's text, or reports a diagnostic and returns null. `named` is where the option
/// names the file.
std::shared_ptr<const Source> readNamedFile(const PackFiles& files, const std::string& name,
                                            const Span& named, Diagnostics& diagnostics);

} // namespace mangala
