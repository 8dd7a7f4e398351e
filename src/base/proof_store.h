#pragma once

#include <optional>
#include <string>

namespace mangala {

/// A thread-safe cache of proofs that lasts between runs. It reports no errors: an answer that
/// cannot be read is a cache miss, and is proved again.
class ProofStore {
public:
  virtual ~ProofStore() = default;
  /// Returns exactly the bytes that `saveProof` stored for this question, or else nothing.
  virtual std::optional<std::string> findProof(const std::string& question) const = 0;
  virtual void saveProof(const std::string& question, const std::string& answer) const = 0;
};

/// A hash of the program's C++ source, so that one build never uses another build's cache.
std::string_view sourceHash();

} // namespace mangala
