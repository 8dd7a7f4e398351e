#pragma once

#include "tutorial/tutorial.h"

namespace mangala {

/// Stands before a fact's digest, in place of its value.
inline constexpr char digestMark = '#';

/// What each text would be recorded against now, in that format. The game must be valid.
Lock currentRecords(const Tutorial& tutorial, int format);

/// The value of an option, or of `clockSeconds`, as a lock holds it.
std::string optionText(const Setup& setup, const std::string& name);

/// The format that the pack's lock is to be written in. It never goes back to an older one.
int lockFormatFor(const Pack& pack);

} // namespace mangala
