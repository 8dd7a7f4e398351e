#pragma once

#include <mutex>
#include <set>
#include <string>
#include <string_view>

namespace mangala {

/// A string view that is always valid: it points to a literal, or to a copy in a pool that is never
/// emptied. Facts use it for their names, so that copying a fact copies no string.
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
