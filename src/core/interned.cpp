#include "core/interned.h"

#include <mutex>
#include <set>

namespace mangala {

Interned::Interned(std::string_view text) {
  static std::mutex guard;
  static std::set<std::string, std::less<>> pool;
  const std::scoped_lock held(guard);
  const auto found = pool.find(text);
  std::string_view::operator=(found != pool.end() ? *found : *pool.emplace(text).first);
}

} // namespace mangala
