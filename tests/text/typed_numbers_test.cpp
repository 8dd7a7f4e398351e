#include "catch.h"
#include "text/typed_numbers.h"

using namespace mangala;
using Found = std::vector<double>;

namespace {

Found valuesIn(std::string_view text, const std::string& language) {
  Found values;
  for (const auto& number : typedNumbers(text, language)) {
    values.push_back(number.value);
  }
  return values;
}

} // namespace

TEST_CASE("digits are found in any language") {
  CHECK(valuesIn("24–24, 5'te, 3rd", "de") == Found{24, 24, 5, 3});
  CHECK(valuesIn("٤٨", "ar") == Found{48});
}

TEST_CASE("English numbers are found from two up") {
  CHECK(valuesIn("Six pits, twenty-five stones, forty eight, thirteen.", "en-GB") ==
        Found{6, 25, 48, 13});
  CHECK(
      valuesIn("One stone in each pit is often fine for two players on a network.", "en").empty());
}

TEST_CASE("Turkish numbers are found from two up") {
  CHECK(valuesIn("ALTI kuyu, İki taş, dörder taş, yirmi beş, kırksekiz, on bir", "tr") ==
        Found{6, 2, 4, 25, 48, 11});
  CHECK(valuesIn("Birer birer bir taş koy; onu her iki oyuncu da yedi. Tahtanın altı.", "tr")
            .empty());
}
