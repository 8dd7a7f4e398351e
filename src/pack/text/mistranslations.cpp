#include "pack/text/mistranslations.h"

#include "pack/text/misplaced.h"
#include "pack/text/omissions.h"
#include "pack/text/scripts.h"
#include "pack/text/sentences.h"

#include <algorithm>

namespace mangala {
namespace {

/// In the results, `text` and `other` are rows of the bitext.
std::vector<Mistranslation> faultsOfMeaning(const Bitext& bitext) {
  using Kind = Mistranslation::Kind;
  const auto misplaced = misplacedRows(bitext);
  const auto shared = sharedRows(bitext);
  std::vector<Mistranslation> found;
  for (std::size_t row = 0; row < bitext.size(); ++row) {
    const auto from = misplaced.contains(row) ? std::optional(misplaced.at(row)) : std::nullopt;
    // A truncated text may fit a short neighbour by chance, but then no other row has moved.
    const bool movedWithOthers =
        from && (misplaced.contains(*from) || misplaced.contains(2 * row - *from));
    const bool isShared = shared.contains(row) && !misplaced.contains(shared.at(row));
    if (isShared && !movedWithOthers) {
      found.push_back({Kind::shared, row, shared.at(row)});
    } else if (const auto lack = movedWithOthers ? std::nullopt : droppedSentence(bitext, row)) {
      found.push_back({Kind::droppedSentence, row, std::nullopt, *lack});
    } else if (from || isOfAnotherShape(bitext, row)) {
      found.push_back({Kind::misplaced, row, from ? from : likeliestNeighbour(bitext, row)});
    }
  }
  return found;
}

} // namespace

std::vector<Mistranslation> findMistranslations(const std::vector<TextPair>& pairs,
                                                const std::string& language) {
  std::vector<const Message*> sources;
  std::ranges::transform(pairs, std::back_inserter(sources), &TextPair::source);
  const ScriptCheck scripts(language, sources);
  std::vector<Mistranslation> found;
  std::vector<TextPair> translated;
  std::vector<std::size_t> textOfRow;
  for (std::size_t text = 0; text < pairs.size(); ++text) {
    const auto& [source, translation] = pairs[text];
    // Skip untranslated texts, which would teach the glossary that each word translates to itself.
    if (bareWords(*source) == bareWords(*translation)) {
      continue;
    }
    if (auto foreign = scripts.foreignText(*translation)) {
      found.push_back({Mistranslation::Kind::foreignText, text, std::nullopt, *foreign});
    } else if (auto mixed = scripts.mixedWord(*translation)) {
      found.push_back({Mistranslation::Kind::mixedWord, text, std::nullopt, *mixed});
    } else {
      translated.push_back(pairs[text]);
      textOfRow.push_back(text);
    }
  }
  for (Mistranslation fault : faultsOfMeaning(Bitext(std::move(translated)))) {
    fault.text = textOfRow[fault.text];
    fault.other = fault.other ? std::optional(textOfRow[*fault.other]) : std::nullopt;
    found.push_back(std::move(fault));
  }
  return found;
}

} // namespace mangala
