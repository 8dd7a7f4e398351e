#include "base/random.h"
#include "catch.h"
#include "pack/text/translator.h"

namespace mangala::message_test {

namespace {

std::string byIcu(const std::string& language, const std::string& pattern,
                  const Arguments& arguments) {
  return Translator(language, {{"key", pattern}})("key", arguments);
}

std::string filled(const std::string& language, const std::string& pattern,
                   const Arguments& arguments) {
  return patternOf(fill(parseMessage(pattern).orRefuse(), arguments, Numbers(language)));
}

} // namespace

TEST_CASE("filling leaves what is not given") {
  CHECK(filled("en", "{n, plural, one {# pit} other {# pits}} for {who}", {{"n", 6.0}}) ==
        "6 pits for {who}");
  CHECK(filled("tr", "Bot'un {n} dakikası", {{"n", 1.5}}) == "Bot'un 1,5 dakikası");
  CHECK(filled("ru", "{n, plural, one {a} few {b} many {c} other {d}}", {{"n", 22.0}}) == "b");
}

TEST_CASE("a message that is filled in two stages says what ICU says in one") {
  const Names pieces{"'",
                     "''",
                     "'{'",
                     "'}'",
                     "#",
                     "'#'",
                     "a",
                     " ",
                     "<",
                     "|",
                     "ş",
                     "{n}",
                     "{m}",
                     "{w}",
                     "}",
                     "{n, plural, =2 {two} one {#'} other {# {m}",
                     "{m, plural, other {",
                     "{n, number}",
                     "{n, selectordinal, two {#nd} other {#",
                     "{n, plural, offset:1 =0 {no} one {#} other {# ",
                     "{w, select, x {#} other {",
                     "}}"};
  Random random(3);
  int tried = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string pattern;
    for (auto count = random.below(9); count > 0; --count) {
      pattern += random.pick(pieces);
    }
    if (!parseMessage(pattern)) {
      continue;
    }
    const Arguments all{{"n", static_cast<double>(random.below(4))},
                        {"m", 7.0},
                        {"w", random.pick(Names{"x", "{'#"})}};
    Arguments some = all;
    std::erase_if(some, [&](auto&) { return random.below(2) == 0; });
    CAPTURE(pattern, filled("en", pattern, some));
    REQUIRE(byIcu("en", filled("en", pattern, some), all) == byIcu("en", pattern, all));
    ++tried;
  }
  CHECK(tried > 2000);
}

TEST_CASE("what clients cannot format is refused") {
  for (const char* pattern : {"{0}", "{n, date}", "{n, number, currency}", "{n, choice, 0#a|1#b}",
                              "{n, plural, one {a}}", "{n", "{n, plural, other {a} other {b}}"}) {
    CHECK(!parseMessage(pattern));
  }
}

TEST_CASE("language codes have one spelling, and never leave their folder") {
  CHECK(parseLanguage("tr_tr").orRefuse() == "tr-TR");
  CHECK(parseLanguage("no").orRefuse() == "no");
  for (const char* code : {"", "xx", "../en", "en/..", "turkish", "index", "und", "root"}) {
    CHECK(!parseLanguage(code));
  }
}

} // namespace mangala::message_test
