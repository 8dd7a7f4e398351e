#pragma once

#include "pack/text/glossary.h"

namespace mangala {

struct TextPair {
  const Message* source = nullptr;
  const Message* translation = nullptr;
};

/// The texts of one language beside their sources, a row for each key. It learns from the rows how
/// long the language's texts run, whether it ends its sentences, and which words go together.
class Bitext {
public:
  explicit Bitext(std::vector<TextPair> pairs);
  // The glossaries point into it.
  Bitext(const Bitext&) = delete;
  Bitext(Bitext&&) = delete;
  Bitext& operator=(const Bitext&) = delete;
  Bitext& operator=(Bitext&&) = delete;
  ~Bitext() = default;

  std::size_t size() const { return pairs_.size(); }
  const TextPair& pair(std::size_t row) const { return pairs_[row]; }
  const Passage& source(std::size_t row) const { return sources_[row]; }
  const Passage& translation(std::size_t row) const { return translations_[row]; }

  /// The log of the odds that a row's translation was made from the source in `sourceRow`, against
  /// its being of some unrelated text. Most good translations get between 2 and 15.
  double fit(std::size_t row, std::size_t sourceRow) const;

  /// The part of `fit` that rests on words, for passages that are taken from those rows.
  double wordFit(const Passage& source, const Passage& translation, std::size_t row,
                 std::size_t sourceRow) const;

  /// The translation's length, as a share of what is usual for such a source.
  double fullness(const Passage& source, const Passage& translation) const;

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
