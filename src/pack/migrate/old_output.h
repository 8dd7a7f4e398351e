#pragma once

#include "base/strings.h"

/// Generated files of the releases that recorded neither their pack nor their checksums.
namespace mangala {

/// The id of the pack that an output folder was generated from. Empty if no file there names it.
/// `headOf` gives the start of a generated file, by its path in the folder.
std::string packOfOldOutput(const std::function<std::string(const std::string& path)>& headOf);

/// Whether the bytes are a schema that such a release wrote to `.schemas/`, perhaps cut short.
/// Nothing tells whether it has been edited since.
bool isOldSchema(std::string_view bytes);

} // namespace mangala
