#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// A string that owns its text through a pool which is never emptied. It may be made from a
/// temporary, and any view of it stays valid, so facts can name themselves without a copy.
class Interned : public std::string_view {
public:
  Interned() = default;
  Interned(std::string_view text);
  Interned(const char* text) : Interned(std::string_view(text)) {}
  Interned(const std::string& text) : Interned(std::string_view(text)) {}
};

} // namespace mangala
