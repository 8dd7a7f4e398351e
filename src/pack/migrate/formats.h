#pragma once

#include "pack/yaml/reader.h"

/// This folder is the only code that depends on a file's format version. It rejects files of a
/// newer format, and converts older files as they are read. `upgrade` saves the converted files.
namespace mangala {

/// The formats that this program writes.
inline constexpr int packFormat = 2;
inline constexpr int lockFormat = 2;

/// Reports a game.yaml that needs a newer mangala, and returns true for it. Call this before
/// reading any other key, since a newer format may have keys that are unknown here.
bool refuseNewerPack(const Node& root, const Reader& read);

/// Reports a `format` in game.yaml that no release has used.
void checkPackFormat(const Node* format, const Reader& read);

/// Returns the number on a lock's `format N` line, and nothing for any other line.
std::optional<int> lockFormatOn(std::string_view line);

/// Reports a `format` line that needs a newer mangala, and returns true for it.
bool refuseNewerLock(const Span& line, Diagnostics& diagnostics);

std::string lockFormatLine();

} // namespace mangala
