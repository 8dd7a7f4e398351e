#pragma once

#include "pack/pack.h"

namespace mangala {

/// Keys and their new texts. New keys are added in this order.
using TextEdits = std::vector<std::pair<std::string, std::string>>;

/// A language's file with those texts, and all else as it was: comments, order, encoding and line
/// ends. The bytes must be a map of texts, or have no content.
std::string withTexts(std::string_view bytes, const Catalog& catalog, const TextEdits& edits);

} // namespace mangala
