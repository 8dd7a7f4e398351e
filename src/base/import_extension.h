#pragma once

namespace mangala {

/// The file extension that generated scripts use when they import each other.
enum class ImportExtension { none, js, ts };

} // namespace mangala
