#pragma once

#include "pack/text/glossary.h"

namespace mangala {

struct TextPair {
  const Message* source = nullptr;
  const Message* translation = nullptr;
};

/// One language's translations paired with their sources, one row per key. From the rows it learns
/// the language's usual text length, whether it uses full stops, and which words correspond.
class Bitext {
public:
  explicit Bitext(std::vector<TextPair> pairs);
  // Cannot be copied or moved, because the glossaries point into the object.
  Bitext(const Bitext&) = delete;
  Bitext(Bitext&&) = delete;
  Bitext& operator=(const Bitext&) = delete;
  Bitext& operator=(Bitext&&) = delete;
  ~Bitext() = default;

  std::size_t size() const { return pairs_.size(); }
  const TextPair& pair(std::size_t row) const { return pairs_[row]; }
  const Passage& source(std::size_t row) const { return sources_[row]; }
  const Passage& translation(std::size_t row) const { return translations_[row]; }

  /// The log odds that the translation in `row` was made from the source in `sourceRow`, and not
  /// from an unrelated text. Most good translations score between 2 and 15.
  double fit(std::size_t row, std::size_t sourceRow) const;

  /// The part of `fit` that compares words. The passages come from `row` and `sourceRow`.
  double wordFit(const Passage& source, const Passage& translation, std::size_t row,
                 std::size_t sourceRow) const;

  /// The translation's length divided by the length expected for this source.
  double relativeLength(const Passage& source, const Passage& translation) const;

  /// False for Thai, and for a translator who leaves out full stops.
  bool marksEndings() const { return marksEndings_; }

private:
  std::vector<TextPair> pairs_;
  std::vector<Passage> sources_;
  std::vector<Passage> translations_;
  std::vector<Names> sourcePlaceholders_;
  std::vector<Names> placeholders_;
  Glossary forward_;
  Glossary backward_;
  double lengthRatio_;
  bool marksEndings_;
};

} // namespace mangala
