#pragma once

#include <optional>
#include <string>

namespace mangala {

/// Keeps answers between runs. Threads may share it. It never fails: what it cannot give is proved
/// again.
class ProofStore {
public:
  virtual ~ProofStore() = default;
  /// Only ever the very bytes that were kept for that very question.
  virtual std::optional<std::string> recall(const std::string& question) const = 0;
  virtual void keep(const std::string& question, const std::string& answer) const = 0;
};

/// Differs between any two builds whose C++ differs, released or not.
std::string_view sourceHash();

} // namespace mangala
