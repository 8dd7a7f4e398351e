#pragma once

#include "pack/pack.h"

namespace mangala {

/// Keys and their new texts. New keys are added in this order.
using TextEdits = std::vector<std::pair<std::string, std::string>>;

/// Applies the edits to a language's file, and keeps its comments, order, encoding and line
/// endings. The file must be a map of texts, or empty. `comments` has what to write after some of
/// the new keys' texts, each starting with ` #`.
std::string withTexts(std::string_view bytes, const Catalog& catalog, const TextEdits& edits,
                      const std::map<std::string, std::string>& comments = {});

} // namespace mangala
