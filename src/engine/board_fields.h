#pragma once

#include "base/json.h"
#include "base/result.h"
#include "base/strings.h"

#include <optional>

namespace mangala {

/// Reads a board that is a map of whole numbers and lists of them. After a fault it gives harmless
/// values, so a reader asks for every field, and then looks at `fault` once.
class BoardFields {
public:
  struct Range {
    int least = 0;
    int most = 0;
  };

  /// `example` shows what a board looks like.
  BoardFields(const Json& board, const Names& keys, std::string example);

  bool has(const std::string& key) const;
  /// `usual` if it is left out.
  int number(const std::string& key, Range range, int usual);
  /// Its place among the choices.
  int choice(const std::string& key, const Names& choices, int usual);
  std::vector<int> list(const std::string& key, int length, Range range, int usual);
  /// So many lists of one length, joined. Without `usual` it must be there.
  std::vector<int> table(const std::string& key, int rows, int length, Range range,
                         std::optional<int> usual = {});

  /// The first that was met.
  const std::optional<Failure>& fault() const { return fault_; }

private:
  void refuse(const std::string& message, const std::string& help);
  int numberIn(const Json& value, const std::string& name, Range range);
  bool isList(const Json& value, const std::string& name, int length, std::string_view item);

  const Json* board_;
  std::string example_;
  std::optional<Failure> fault_;
};

} // namespace mangala
