// Moves a second in seeded random games of a built-in pack, through the interface that every game
// has. A move of chance's counts as one.
#include "built_in.h"

#include <chrono>
#include <iostream>

using namespace mangala;

int main(int count, char** arguments) {
  const auto game = builtInGame(count > 1 ? arguments[1] : "mangala");
  for (const bool withFacts : {false, true}) {
    const int moves = withFacts ? 1'000'000 : 10'000'000;
    Random random(1);
    int games = 0;
    Position position = game->start();
    const auto start = std::chrono::steady_clock::now();
    for (int played = 0; played < moves; ++played) {
      const Move move = game->randomMove(position, random);
      position = withFacts ? game->play(position, move).after : game->next(position, move);
      if (position.isOver()) {
        position = game->start();
        ++games;
      }
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::cout << (withFacts ? "With every fact: " : "Boards alone: ")
              << moves / elapsed.count() / 1e6 << " M moves a second, in " << games << " games\n";
  }
}
