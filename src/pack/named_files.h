#pragma once

#include "pack/pack.h"

namespace mangala {

/// Lets an engine read the files that its options name.
FileReader fileReaderFor(const PackFiles& files);

/// The file as text, or else null and a diagnostic. `named` is where its name stands.
std::shared_ptr<const Source> readNamedFile(const PackFiles& files, const std::string& name,
                                            const Span& named, Diagnostics& diagnostics);

} // namespace mangala
