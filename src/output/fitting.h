#pragma once

#include "base/emitted.h"
#include "base/import_extension.h"

/// What makes generated files fit a project's compiler, linters and formatters.
namespace mangala {

/// Has ESLint skip each script, and gives the imports between them their extension.
/// The files are by target.
void fitScripts(Output& output, ImportExtension extension);

/// Settings that have Biome and Prettier skip the folder that they are in.
Files toolSettings();

} // namespace mangala
