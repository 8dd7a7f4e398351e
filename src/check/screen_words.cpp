#include "check/checks.h"
#include "check/tutorial/final_texts.h"
#include "check/tutorial/sheet.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {

void checkScreenWords(const Tutorial& tutorial, const Names& shownBy, Diagnostics& diagnostics) {
  if (!tutorial.pack->setup.game) {
    return;
  }
  for (const Wording& wording : tutorial.wordings) {
    Names lines;
    for (const ScreenWord* word : wordsToTranslate(tutorial, wording.catalog->language, shownBy)) {
      if (!wording.messages.contains(word->key)) {
        const auto& source = tutorial.wordings.front().messages;
        lines.push_back(word->key + ": " +
                        compactJson(source.contains(word->key) ? patternOf(source.at(word->key))
                                                               : word->english));
      }
    }
    if (!lines.empty() && wording.catalog->isReadable) {
      diagnostics.push_back({wording.catalog->noteIfUnfinished(codes::missingWord),
                             wording.catalog->file,
                             fmt::format("`{}` lacks {} of the screens and pictures",
                                         wording.catalog->language, counted(lines.size(), "word")),
                             wording.catalog->isUnfinished
                                 ? "`mangala export` has them; until then the source's stand in"
                                 : "add these in translation; until then a built-in word or the "
                                   "source's stands in\n" +
                                       join(lines, "\n")});
    }
  }
}

} // namespace mangala
