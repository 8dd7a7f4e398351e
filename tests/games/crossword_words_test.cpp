#include "built_in.h"
#include "catch.h"
#include "games/crossword/parts.h"
#include "games/crossword/words/lexicon.h"
#include "games/crossword/words/plays.h"

#include <algorithm>

namespace mangala::crossword_words_test {

using namespace crossword;

namespace {

Names wordsIn(std::string_view text, const TileSet& tiles = english) {
  return namesOf(readWordList(text, tiles).words, [&](const Spelling& spelling) {
    std::string word;
    for (int place = 0; spelling.at(place) != 0; ++place) {
      word += tileName(tiles, spelling.at(place));
    }
    return word;
  });
}

using Found = std::map<std::vector<std::pair<int, Tile>>, int>;

void note(Found& found, const Placement& placement, int points) {
  std::vector<std::pair<int, Tile>> key;
  for (const auto [square, tile] : placement) {
    key.emplace_back(square, tile);
  }
  found.emplace(key, points);
}

/// Lays every order of the rack's tiles from a square on, and asks the rules about each.
void tryAll(const crossword::Rules& rules, const Squares& squares, Tiles rack, Placement laid,
            int square, int step, int left, Found& found) {
  for (; left > 0 && squares[square] != 0; --left) {
    square += step;
  }
  // The list has only these four letters.
  for (const Tile letter : {1, 2, 5, 20}) {
    for (const Tile tile : {letter, static_cast<Tile>(letter + asBlank)}) {
      if (left == 0 || rack[kindOf(tile)] == 0) {
        continue;
      }
      --rack[kindOf(tile)];
      laid.push_back({square, tile});
      if (const Judgement judged = judge(rules, squares, laid); !judged.fault) {
        note(found, laid, judged.points);
      }
      tryAll(rules, squares, rack, laid, square + step, step, left - 1, found);
      laid.pop_back();
      ++rack[kindOf(tile)];
    }
  }
}

class MemoryStore final : public TableStore {
public:
  bool mayHave(const std::string& key) const override { return tables.contains(key); }
  bool load(const std::string& key, std::span<std::byte> bytes) const override {
    const bool isThere = mayHave(key) && tables.at(key).size() == bytes.size();
    if (isThere) {
      std::ranges::copy(tables.at(key), bytes.begin());
    }
    return isThere;
  }
  void save(const std::string& key, std::span<const std::byte> bytes) const override {
    tables[key] = {bytes.begin(), bytes.end()};
    ++saves;
  }

  mutable std::map<std::string, std::vector<std::byte>> tables;
  mutable int saves = 0;
};

} // namespace

TEST_CASE("a word list is read as people have it", "[words]") {
  const std::string text = GENERATE(
      as<std::string>(), "cat\ndog\n", "DOG\n\n  Cat \ndog", "# ours\n// mine\n; too\ncat\ndog\n",
      "Animal words\ncat\ndog\n", "Tournament List (2019). 2 words.\n\nCAT\ta pet\nDOG\ta pet\n",
      "OUR WORDS\nCAT\nDOG\n", "Dogs: word list\ncat\ndog\n", "Coats, version 2\nCAT\nDOG\n",
      "word,definition\ncat,a pet\ndog,a pet\n", "CAT a small pet [n]\nDOG a pet\n",
      "cat - a pet\ndog\n", "cat: a pet\ndog=a pet\n", "\"cat\",\"a pet\"\n\"dog\",\n",
      "2\ncat/SM\ndog/SM\n", "cat\n\uFEFFdog\u00A0\n", "cat\ncat's\ncafé\na\ndog\n");
  CAPTURE(text);
  CHECK(wordsIn(text) == Names{"CAT", "DOG"});
}

TEST_CASE("white space of any kind round a word is not part of it", "[words]") {
  const std::string blank =
      GENERATE(as<std::string>(), " ", "\t", "\v", "\f", "\x1C", "\u0085", "\u00A0", "\u1680",
               "\u2003", "\u200B", "\u2028", "\u2029", "\u202F", "\u3000", " \v\t");
  const std::string text = "cat" + blank + "\n" + blank + "\n" + blank + "dog\n";
  CAPTURE(text);
  CHECK(wordsIn(text) == Names{"CAT", "DOG"});
  CHECK(readWordList(text, english).notes.empty());
}

TEST_CASE("a line that is not one playable word is left out, and the rest are read", "[words]") {
  const std::string line =
      GENERATE(as<std::string>(), "ice cream", "ice\vcream", "ice\u00A0cream", "owl,hen", "owl\x01",
               "\x1A", "owl\x7F", std::string("owl\0", 4), "caf\uFFFD", "4x4");
  const std::string text = "cat\n" + line + "\ndog\n";
  CAPTURE(text);
  CHECK(wordsIn(text) == Names{"CAT", "DOG"});
  CHECK(readWordList(text, english).notes.at(0).text.message ==
        "the list has 2 words, and 1 line left out");
}

TEST_CASE("Turkish i goes with İ, and ı with I, however they are encoded", "[words]") {
  CHECK(wordsIn("ılık\nilik\n", turkish) == Names{"ILIK", "İLİK"});
  CHECK(wordsIn("ILIK\nİLİK\n", turkish) == Names{"ILIK", "İLİK"});
  CHECK(wordsIn("I\u0307S\u0327\ni\u0307ş\nkâğıt\nwow\n", turkish) == Names{"İŞ", "KAĞIT"});
  CHECK(wordsIn("WİNDY\nwındy\n") == Names{"WINDY"});
}

TEST_CASE("what is left out of a list is counted, by its reason", "[words]") {
  const auto notes =
      readWordList(
          "My words\ncat\ndog\nfox\nowl\nCAT\nit's\nnaïve\na\nabcdefghijklmnop\nice cream\n",
          english)
          .notes;
  REQUIRE(notes.size() == 2);
  CHECK(notes[0].text.message == "the list has 4 words, and 7 lines left out");
  CHECK(notes[0].text.help == "1 listed before\n"
                              "1 taken for a title, such as `My words` on line 1\n"
                              "2 with a character that no tile has, such as `it's` on line 7\n"
                              "1 with more than one word, such as `ice cream` on line 11\n"
                              "1 with a single letter, such as `a` on line 9\n"
                              "1 longer than the board, such as `abcdefghijklmnop` on line 10");
  CHECK_THAT(notes[1].text.help, Catch::Contains("`CAT` on line 6"));
  CHECK_THAT(readWordList("cat,dog,go\n", english).notes.at(0).text.help,
             Catch::Contains("`cat,dog,go` on line 1"));
  CHECK(readWordList("# ours\n\ncat\ta pet\ndog\ta pet\n", english).notes.empty());
}

TEST_CASE("the graph lists just the plays that the rules allow, each once", "[words]") {
  Random random(3);
  std::string text;
  for (int i = 0; i < 150; ++i) {
    for (auto length = 2 + random.below(5); length > 0; --length) {
      text += "abet"[random.below(4)];
    }
    text += '\n';
  }
  const Lexicon lexicon(readWordList(text, english), nullptr);
  const crossword::Rules rules{.hasChallenges = false,
                               .isWord = [&](auto word) { return lexicon.list().has(word); }};
  Squares squares{};
  std::vector<Play> plays;
  for (int turn = 0; turn < 40; ++turn) {
    const bool isChecked = turn % 13 == 0;
    const auto rack =
        readTiles(english, isChecked ? Names{"A??", "AA?", "BET", "E??"}[turn / 13] : "ABEETT?");
    listPlays(lexicon.graph(), english, squares, *rack, plays);
    Found listed;
    Found allowed;
    for (std::size_t i = 0; isChecked && i < plays.size(); ++i) {
      note(listed, placementOf(squares, plays[i]), plays[i].points);
    }
    for (int square = 0; isChecked && square < squareCount; ++square) {
      if (squares[square] == 0) {
        tryAll(rules, squares, *rack, {}, square, 1, side - square % side, allowed);
        tryAll(rules, squares, *rack, {}, square, side, side - square / side, allowed);
      }
    }
    REQUIRE(listed == allowed);
    REQUIRE((!isChecked || listed.size() == plays.size()));
    for (const auto [square, tile] : placementOf(squares, random.pick(plays))) {
      squares[square] = tile;
    }
  }
}

TEST_CASE("a graph is built once, and again for another list or a damaged cache", "[words]") {
  const auto store = std::make_shared<MemoryStore>();
  const auto graphOf = [&](std::string_view text) {
    return Lexicon(readWordList(text, english), store).graph();
  };
  const WordGraph graph = graphOf("cat\ndog\n");
  const int saves = store->saves;
  CHECK(graphOf("DOG\nCAT\n") == graph);
  CHECK(store->saves == saves);
  store->tables.begin()->second.pop_back();
  CHECK(graphOf("cat\ndog\n") == graph);
  CHECK(store->saves == 2 * saves);
  CHECK(graphOf("cat\ndig\n") != graph);
}

} // namespace mangala::crossword_words_test
