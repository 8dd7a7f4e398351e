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
  template <std::size_t size> Interned(const char (&literal)[size]) : std::string_view(literal) {}
  Interned(const std::convertible_to<std::string_view> auto& text) {
    static std::mutex guard;
    static std::set<std::string> pool;
    const std::scoped_lock held(guard);
    std::string_view::operator=(*pool.emplace(text).first);
  }
};

} // namespace mangala
