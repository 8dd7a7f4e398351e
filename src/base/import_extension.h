#pragma once

namespace mangala {

/// How generated files name each other.
enum class ImportExtension { none, js, ts };

} // namespace mangala
