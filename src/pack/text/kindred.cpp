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

bool areInterchangeable(const std::string& tag, const std::string& other) {
  // Require a match both ways, because CLDR lets English stand in for many languages.
  return standardLanguage(tag) == standardLanguage(other) ||
         (serves(tag, other) && serves(other, tag));
}

} // namespace mangala
