#include "base/name_index.h"
#include "base/random.h"
#include "catch.h"

namespace mangala::name_index_test {

/// Few letters make many names that are close to each other, and many ties.
std::string randomName(Random& random, std::size_t length, std::string_view letters) {
  std::string name;
  while (name.size() < length) {
    name += letters[random.below(letters.size())];
  }
  return name;
}

TEST_CASE("the index finds the name that comparing with every name finds") {
  Random random(1);
  const auto isAllowed = [](const std::string& name) { return !name.ends_with('b'); };
  int found = 0;
  for (int round = 0; round < 40; ++round) {
    Names names(random.below(100));
    for (std::string& name : names) {
      name = randomName(random, random.below(14), "abAc\xC3");
    }
    Names allowed = names;
    std::erase_if(allowed, std::not_fn(isAllowed));
    NameIndex index(names);
    for (int i = 0; i < 100; ++i) {
      const std::string typed = randomName(random, random.below(18), "abAc\xC3");
      CAPTURE(typed, names);
      REQUIRE(index.nearest(typed) == nearestName(typed, names));
      REQUIRE(index.nearest(typed, isAllowed) == nearestName(typed, allowed));
      found += index.nearest(typed) ? 1 : 0;
    }
  }
  CHECK(found > 1000);
}

TEST_CASE("after very many searches among similar names, the index still finds a single slip") {
  Random random(1);
  Names names{"somethingElse"};
  while (names.size() < 5000) {
    names.push_back(randomName(random, 12, "abcdefghijklmnop"));
  }
  NameIndex index(names);
  int searches = 0;
  for (; searches < 10'000 && index.nearest("smoethingEsle"); ++searches) {
    index.nearest("abcdefzzzzzz");
  }
  CHECK(searches > 300);
  CHECK(searches < 10'000);
  CHECK(index.nearest("smoethingElse") == "somethingElse");
}

} // namespace mangala::name_index_test
