#include "fuzz/targets.h"

#include "built_in.h"
#include "checks/check_pack.h"
#include "emit/targets.h"
#include "exchange/text_edits.h"
#include "exchange/units.h"
#include "game/reading.h"
#include "game/record.h"
#include "games/crossword/words/graph.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

void require(bool holds, const char* what) {
  if (!holds) {
    throw std::logic_error(what);
  }
}

const std::vector<std::shared_ptr<const Game>>& games() {
  static const auto all = [] {
    std::vector<std::shared_ptr<const Game>> made;
    for (const auto& name : builtInPackNames()) {
      made.push_back(builtInGame(name));
    }
    return made;
  }();
  return all;
}

void fuzzBoard(std::string_view bytes) {
  for (const auto& game : games()) {
    const auto position = parsePosition(*game, bytes);
    if (!position) {
      continue;
    }
    require(parsePosition(*game, boardText(*game, *position)).orRefuse() == *position,
            "a board reads back");
    for (const auto& move : game->legalMoves(*position)) {
      const Outcome outcome = game->play(*position, move);
      require(!game->draw(outcome.after, &outcome, {}).empty(), "a board is drawn");
    }
  }
}

void fuzzBatch(std::string_view bytes) {
  for (const auto& game : games()) {
    const auto outcome = playRequest(*game, bytes);
    const Json answer = outcome ? outcomeJson(*game, *outcome) : Json(outcome.failure().message);
    require(Json::accept(compactJson(answer)), "an answer is JSON");
  }
}

void fuzzLock(std::string_view bytes) {
  Diagnostics diagnostics;
  const Lock lock = parseLock("texts.lock", bytes, diagnostics);
  require(!renderText({{{".", diagnostics}}}, {}).empty(), "problems are shown");
  if (diagnostics.empty()) {
    require(parseLock("texts.lock", lockText(lock), diagnostics) == lock, "a lock reads back");
  }
}

void fuzzWords(std::string_view bytes) {
  for (const auto* tiles : {&crossword::english, &crossword::turkish}) {
    const auto list = crossword::readWordList(bytes, *tiles);
    require(std::ranges::adjacent_find(list.words, std::greater_equal()) == list.words.end(),
            "the words are in order, and each is there once");
    require((crossword::twoWayGraph(list).back().letters == 0) == list.words.empty(),
            "the graph has words if the list has");
  }
}

/// The first byte picks a file of a shipped pack, and the rest take its place.
void fuzzPack(std::string_view bytes) {
  const Names names{"game.yaml", "rules.yaml", "puzzles.yaml", "texts/en.yaml"};
  static const PackFiles shipped = builtInPack("kalah");
  PackFiles files = shipped;
  // Whatever engine the bytes name, none is run.
  files.connect = [](auto&&...) { return [](auto) { return std::vector<Answer>(1); }; };
  if (!bytes.empty()) {
    files.files[names[static_cast<unsigned char>(bytes[0]) % names.size()]] = bytes.substr(1);
  }
  const auto [tutorial, report] = checkPack(files);
  for (const auto& format : reportFormats()) {
    require(!format.render({{report}}, {}).empty(), "a report is shown");
  }
  if (countOf(report.diagnostics, Severity::error) == 0) {
    const auto texts = finalTexts(tutorial);
    for (const auto& target : targets) {
      require(!target.emit({tutorial, texts, {}}).empty(), "a valid pack is generated");
    }
  }
}

void fuzzXliff(std::string_view bytes) {
  static const PackFiles shipped = builtInPack("kalah");
  static const Tutorial tutorial = checkPack(shipped).tutorial;
  const auto files = parseXliff(bytes);
  for (const XliffFile& file : files ? *files : std::vector<XliffFile>()) {
    require(parseXliff(xliffText(file)).orRefuse().at(0).units.size() == file.units.size(),
            "a file reads back");
    TextEdits edits;
    for (const Arrival& arrival : arrivalsOf(tutorial, "tr", file.units, false)) {
      if (arrival.kind == Arrival::Kind::translated) {
        edits.emplace_back(arrival.key, arrival.text);
      }
    }
    PackFiles edited = shipped;
    std::string& texts = edited.files.at("texts/tr.yaml");
    texts = withTexts(texts, tutorial.pack->catalogs.at(1), edits);
    Diagnostics ignored;
    const auto catalogs = loadCatalogs(edited, tutorial.pack->setup, ignored);
    for (const auto& [key, text] : edits) {
      require(!catalogs.at(1).isReadable || catalogs.at(1).texts.at(key).pattern == text,
              "a text reads back");
    }
  }
}

} // namespace

const std::map<std::string, void (*)(std::string_view)>& fuzzTargets() {
  static const std::map<std::string, void (*)(std::string_view)> all{
      {"board", fuzzBoard}, {"batch", fuzzBatch}, {"lock", fuzzLock},
      {"pack", fuzzPack},   {"words", fuzzWords}, {"xliff", fuzzXliff}};
  return all;
}

} // namespace mangala
