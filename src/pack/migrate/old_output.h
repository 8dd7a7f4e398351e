#pragma once

#include "base/strings.h"

/// Recognises the output of old releases, which recorded neither the pack's id nor checksums.
namespace mangala {

/// Returns the id of the pack that an output folder was generated from, or "" if no file names it.
/// `headOf` returns the start of a generated file, given its path in the folder.
std::string packOfOldOutput(const std::function<std::string(const std::string& path)>& headOf);

/// Whether the bytes are a schema, possibly truncated, that an old release wrote to `.schemas/`.
/// Such a file has no checksum, so edits cannot be detected.
bool isOldSchema(std::string_view bytes);

} // namespace mangala
