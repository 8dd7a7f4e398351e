#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mangala {

/// A part of some CSS that makes a browser load something.
struct CssLink {
  std::size_t offset = 0;
  std::size_t length = 0;
  /// With its escapes decoded.
  std::string address;
  /// The part is a whole `@import` rule. Otherwise `url(…)` may stand in its place.
  bool isImport = false;
};

struct CssLinks {
  std::vector<CssLink> links;
  /// False if a block, a bracket or a comment is still open at the end.
  bool isWhole = true;
};

/// Finds each `@import`, each `url()`, and each string in `image-set()` or a function like it.
CssLinks linksInCss(std::string_view css);

/// Whether loading the address contacts no one: it is a `data:` URL, or a `#name` in the same file.
bool isSelfContained(std::string_view address);

} // namespace mangala
