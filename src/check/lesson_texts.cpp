#include "check/tutorial/lesson_texts.h"

#include "check/checks.h"
#include "pack/text/language.h"

namespace mangala {
namespace {

void checkDangling(const Tutorial& tutorial, const TextInUse& text, Diagnostics& diagnostics) {
  if (text.slot == nullptr || text.slot->rule == nullptr ||
      baseLanguage(text.catalog->language) != "en") {
    return;
  }
  if (const auto why = whyDangling(tutorial, *text.slot->rule, text.key, *text.message)) {
    diagnostics.push_back(diagnose(codes::danglingSentence, text.text->value, *why));
  }
}

} // namespace

void checkLessonTexts(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics) {
  for (const auto& text : texts) {
    checkDangling(tutorial, text, diagnostics);
    for (const Part* part : allParts(*text.message)) {
      if (text.slot == nullptr || !isPlaceholder(*part)) {
        continue;
      }
      if (const auto why = whyWrongBoard(tutorial, *text.slot, part->text)) {
        diagnostics.push_back(diagnose(codes::wrongBoard, text.placeOf(part->text), *why));
        diagnostics.back().help += "\n" + howToSilence(codes::wrongBoard, text.key);
      }
      if (const auto why = whyGivenAway(tutorial, text.key, *text.slot, part->text)) {
        diagnostics.push_back(diagnose(codes::givenAway, text.placeOf(part->text), *why));
      }
    }
  }
}

} // namespace mangala
