#pragma once

#include "base/emitted.h"
#include "base/import_extension.h"

/// Adapts generated files to the compiler, linters and formatters of a team's project.
namespace mangala {

/// Makes ESLint skip each generated script, and adds the extension to imports between the scripts.
void fitScripts(Output& output, ImportExtension extension);

/// Returns config files that make Biome and Prettier skip the folder that holds them.
Files toolSettings();

} // namespace mangala
