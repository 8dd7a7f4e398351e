#pragma once

#include "pack/text/message.h"

namespace mangala {

/// Formats one language's texts through ICU. Threads may share it.
class Translator {
public:
  /// The patterns must be ones that `parseMessage` accepts.
  Translator(std::string language, std::map<std::string, std::string> patterns);

  const std::string& language() const { return language_; }
  bool has(const std::string& key) const { return patterns_.contains(key); }
  std::string operator()(const std::string& key, const Arguments& arguments = {}) const;
  /// Formats the number in the language's digits.
  std::string number(int value) const;

private:
  struct Formats;

  std::string language_;
  std::map<std::string, std::string> patterns_;
  /// Each pattern is compiled when it is first used.
  std::shared_ptr<Formats> formats_;
};

} // namespace mangala
