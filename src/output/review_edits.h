#pragma once

#include <string>

namespace mangala {

/// Two versions of a text as HTML. `then` has the words that were removed in `<del>`, and `now` has
/// the words that were added in `<ins>`.
struct MarkedEdit {
  std::string then;
  std::string now;
};

MarkedEdit markEdit(std::string_view then, std::string_view now);

} // namespace mangala
