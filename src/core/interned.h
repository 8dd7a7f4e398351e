#pragma once

#include <mutex>
#include <set>
#include <string>
#include <string_view>

namespace mangala {

/// A literal, or a copy in a pool that is never emptied. It may be made from a temporary, and any
/// view of it stays valid, so facts can name themselves without a copy.
class Interned : public std::string_view {
public:
  Interned() = default;
  Interned(std::string_view text) {
    static std::mutex guard;
    static std::set<std::string> pool;
    const std::scoped_lock held(guard);
    std::string_view::operator=(*pool.emplace(text).first);
  }
  consteval Interned(const char* literal) : std::string_view(literal) {}
  Interned(const std::string& text) : Interned(std::string_view(text)) {}
};

} // namespace mangala
