#include "catch.h"
#include "pack/text/typed_numbers.h"

namespace mangala::typed_numbers_test {

using Found = std::vector<double>;

namespace {

Found valuesIn(std::string_view text, const std::string& language) {
  Found values;
  for (const auto& number : NumberFinder(language).in(text)) {
    values.insert(values.end(), number.isDoubtful ? 0 : 1, number.value);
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

TEST_CASE("ordinals and inflected forms are found") {
  CHECK(valuesIn("the third pit, the twenty-first stone", "en") == Found{3, 21});
  CHECK(valuesIn("die dritte Mulde, vierundzwanzig Steine", "de") == Found{3, 24});
  CHECK(valuesIn("с шестью лунками, четвёртая и четвертая", "ru") == Found{6, 4, 4});
  CHECK(valuesIn("четири", "bg") == Found{4});
  CHECK(valuesIn("每人有二十四颗", "zh") == Found{24});
  CHECK(valuesIn("pito", "tl") == Found{7});
}

TEST_CASE("a language that ICU cannot spell does not get English numbers") {
  CHECK(valuesIn("seven 7", "crh") == Found{7});
}

TEST_CASE("words are not run together into a number, nor split out of a longer word") {
  CHECK(valuesIn("se is", "es").empty());
  CHECK(valuesIn("Achtung, Zweifel", "de").empty());
  CHECK(valuesIn("สามารถ", "th").empty());
}

TEST_CASE("a number word in a set phrase is no number") {
  CHECK(valuesIn("Wait a second.", "en").empty());
  CHECK(valuesIn("Gib acht, und achte auf die acht Steine.", "de") == Found{8});
  CHECK(valuesIn("Secondo le regole, aspetta un secondo.", "it").empty());
  CHECK(valuesIn("十分重要", "zh").empty());
}

} // namespace mangala::typed_numbers_test
