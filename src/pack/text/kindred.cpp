#include "pack/text/kindred.h"

#include "pack/text/icu.h"
#include "pack/text/language.h"

#include <unicode/localematcher.h>

namespace mangala {
namespace {

bool serves(const std::string& offered, const std::string& wanted) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocaleMatcher matcher = icu::LocaleMatcher::Builder()
                                         .addSupportedLocale(localeOf(offered))
                                         .setNoDefaultLocale()
                                         .build(status);
  return matcher.getBestMatch(localeOf(wanted), status) != nullptr;
}

} // namespace

bool areKindred(const std::string& tag, const std::string& other) {
  // English serves the readers of many languages, but not the other way round.
  return standardLanguage(tag) == standardLanguage(other) ||
         (serves(tag, other) && serves(other, tag));
}

} // namespace mangala
