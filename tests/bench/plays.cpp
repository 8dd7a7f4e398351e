// Times the crossword game's word graph, and its list of plays.
//   bench_plays WORDS POSITIONS
// Each line of POSITIONS has `rows` and a `rack`.
#include "games/crossword/words/plays.h"

#include <chrono>
#include <fmt/format.h>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

using namespace mangala;
using namespace mangala::crossword;

namespace {

struct Sample {
  Squares squares{};
  Tiles rack{};
};

template <class Work> double secondsOf(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<Sample> readSamples(const char* path) {
  std::vector<Sample> samples;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const Json json = Json::parse(line);
    Sample& sample = samples.emplace_back();
    for (int square = 0; square < squareCount; ++square) {
      const std::string row = json["rows"][square / side];
      sample.squares[square] = tileOf(english, row[square % side]).value_or(0);
    }
    for (const char tile : json["rack"].get<std::string>()) {
      ++sample.rack[tileOf(english, tile).value_or(blank)];
    }
  }
  return samples;
}

} // namespace

int main(int count, char** arguments) {
  if (count != 3) {
    fmt::print(stderr, "usage: bench_plays WORDS POSITIONS\n");
    return 2;
  }
  WordList list;
  WordGraph graph;
  const double building = secondsOf([&] {
    std::ostringstream text;
    text << std::ifstream(arguments[1]).rdbuf();
    list = readWordList(text.str(), english);
    graph = twoWayGraph(list);
  });
  fmt::print("Reading {} words and building their graph: {:.3f} s, {:.1f} MB\n", list.words.size(),
             building, static_cast<double>(graph.size() * sizeof(GraphNode)) / 1e6);
  const auto samples = readSamples(arguments[2]);
  std::vector<Play> plays;
  for (const int blanks : {-1, 0, 1, 2}) {
    constexpr int rounds = 20;
    int positions = 0;
    std::size_t found = 0;
    const double seconds = secondsOf([&] {
      for (int round = 0; round < rounds; ++round) {
        for (const auto& [squares, rack] : samples) {
          if (blanks < 0 || rack[blank] == blanks) {
            listPlays(graph, english, squares, rack, plays);
            ++positions;
            found += plays.size();
          }
        }
      }
    });
    fmt::print("{}: {:.0f} positions a second ({} positions, {} plays)\n",
               blanks < 0 ? "All" : fmt::format("Blanks {}", blanks), positions / seconds,
               positions / rounds, found / rounds);
  }
}
