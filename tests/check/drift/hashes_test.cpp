// Users' locks hold these. The first three values are from the first release's Mangala lock, and
// all were worked out again from FNV-1a's definition.
#include "built_in.h"
#include "catch.h"
#include "check/drift/hashes.h"
#include "pack/migrate/migrate.h"

namespace mangala::hashes_test {

using namespace std::string_view_literals;

TEST_CASE("the lock's digests never change") {
  const Message sentence =
      *parseMessage("If your last stone lands in your store,\n you play again.");
  const auto game = builtInGame("mangala");
  CHECK(messageHash(sentence) == "5f5c7334");
  const Outcome first = game->play(game->start(), "3");
  const BoardRecord old = oldRecordOf(*game, {&first.before, {&first}});
  CHECK(old.board == "b6b429df");
  CHECK(old.after == "68162941");

  CHECK(shortHash("") == "4fd0bfc1");
  CHECK(wordsHash(sentence) == "60d3493d");
  const Message plural = *parseMessage("Takes {n,plural,one{# stone}other{# stones}}!");
  CHECK(wordsHash(plural) == "f08d3f8e");
  CHECK(lawHash({is("extraTurn", true), is("landing", "ownStore"sv)}) == "61ccf5a1");
}

} // namespace mangala::hashes_test
