#pragma once

#include "base/json.h"
#include "base/result.h"
#include "base/strings.h"

#include <optional>

namespace mangala {

/// Reads a board that is a map of whole numbers and lists of whole numbers. After an error each
/// method returns a harmless value, so a caller can read every field and then check `fault` once.
class BoardFields {
public:
  struct Range {
    int least = 0;
    int most = 0;
  };

  /// `example` is a valid board, which error messages show.
  BoardFields(const Json& board, const Names& keys, std::string example);

  bool has(const std::string& key) const;
  /// Returns `usual` if the board lacks the key.
  int number(const std::string& key, Range range, int usual);
  /// Returns the index of the value among the choices.
  int choice(const std::string& key, const Names& choices, int usual);
  std::vector<int> list(const std::string& key, int length, Range range, int usual);
  /// Reads `rows` lists of one length into one flat list. The key is required unless `usual` is
  /// given.
  std::vector<int> table(const std::string& key, int rows, int length, Range range,
                         std::optional<int> usual = {});

  /// The first error, if there was any.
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
