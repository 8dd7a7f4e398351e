#include "fuzz/targets.h"

#include "base/unicode.h"
#include "built_in.h"
#include "check/check_pack.h"
#include "check/replay/proof_cache.h"
#include "check/verify/comparison.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "games/crossword/words/graph.h"
#include "games/trax/plan.h"
#include "output/targets.h"
#include "output/xliff/text_edits.h"
#include "output/xliff/units.h"
#include "pack/text/damage.h"
#include "pack/text/sentences.h"
#include "pack/text/typed_numbers.h"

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
  if (const auto games = parseRulesLock("rules.lock", bytes, diagnostics)) {
    const auto again = parseRulesLock("rules.lock", rulesLockText(*games), diagnostics);
    require(again && again->trees.size() == games->trees.size(), "the recorded games read back");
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

PackFiles starterPack() {
  return {"starter", embeddedFiles("docs/examples/starter")};
}

/// The first byte picks a file of a shipped pack, and the rest take its place.
std::pair<PackFiles, std::string> packWith(std::string_view bytes) {
  static const PackFiles kalah = builtInPack("kalah");
  static const PackFiles starter = starterPack();
  const std::vector<std::pair<const PackFiles*, std::string>> choices{
      {&kalah, "game.yaml"},     {&kalah, "rules.yaml"}, {&kalah, "puzzles.yaml"},
      {&kalah, "texts/en.yaml"}, {&kalah, "look.yaml"},  {&starter, "game.yaml"},
      {&starter, "rules.yaml"},  {&starter, "look.yaml"}};
  bytes = bytes.empty() ? "0" : bytes;
  const auto& [shipped, name] = choices[static_cast<unsigned char>(bytes[0]) % choices.size()];
  PackFiles files = *shipped;
  // Whatever engine the bytes name, none is run.
  files.connect = [](auto&&...) {
    return std::make_shared<Calls>([](auto) { return std::vector<Answer>(1); });
  };
  files.files[name] = bytes.substr(1);
  return {std::move(files), name};
}

/// Reads just the one file, and so tries many more than `fuzzPack` can.
void fuzzYaml(std::string_view bytes) {
  static const auto setups = [] {
    Diagnostics ignored;
    return std::map<std::string, Setup>{{"kalah", loadSetup(builtInPack("kalah"), ignored)},
                                        {"starter", loadSetup(starterPack(), ignored)}};
  }();
  auto [files, name] = packWith(bytes);
  const Setup& setup = setups.at(files.root);
  std::erase_if(files.files, [&, &name = name](auto& file) { return file.first != name; });
  Diagnostics diagnostics;
  if (name == "game.yaml") {
    loadSetup(files, diagnostics);
  } else if (name == "look.yaml") {
    loadLook(files, setup, diagnostics);
  } else if (name == "texts/en.yaml") {
    loadCatalogs(files, setup, diagnostics);
  } else {
    files.files.emplace("rules.yaml", "tasks: { win: { result: win } }\nrules: []\n");
    loadCourse(files, setup, diagnostics);
  }
  require(!renderText({{{".", diagnostics}}}, {}).empty(), "problems are shown");
}

void fuzzPack(std::string_view bytes) {
  const auto [tutorial, report] = checkPack(packWith(bytes).first);
  for (const auto& format : reportFormats()) {
    require(!format.render({{report}}, {}).empty(), "a report is shown");
  }
  if (countOf(report.diagnostics, Severity::error) == 0) {
    const auto texts = finalTexts(tutorial);
    for (const auto& target : targets) {
      require(!target.emit({tutorial, texts}).files.empty(), "a valid pack is generated");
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
    for (const ImportedUnit& imported : classifyUnits(tutorial, "tr", file.units, false)) {
      if (imported.kind == ImportedUnit::Kind::translated) {
        edits.emplace_back(imported.key, imported.text);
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

void fuzzText(std::string_view bytes) {
  if (const auto tag = parseLanguage(bytes)) {
    require(parseLanguage(*tag).orRefuse() == *tag, "a language's code reads back");
  }
  // A pack's texts are valid UTF-8 by the time they are parsed.
  const std::string text = toUtf8(codePoints(bytes));
  static const std::vector<NumberFinder> finders{NumberFinder("en"), NumberFinder("tr"),
                                                 NumberFinder("ar"), NumberFinder("ja")};
  for (const NumberFinder& finder : finders) {
    for (const TypedNumber& number : finder.in(text)) {
      require(text.find(number.text) != std::string::npos, "a number is part of its text");
    }
  }
  require(!damageIn(text, "tr") || !text.empty(), "an empty text is not damaged");
  if (const auto message = parseMessage(text)) {
    const std::string pattern = patternOf(*message);
    const Message again = parseMessage(pattern).orRefuse();
    require(patternOf(again) == pattern && bareWords(again) == bareWords(*message) &&
                sentencesOf(again) == sentencesOf(*message),
            "a message reads back");
  }
}

/// Each line is what the engine answers to one function, whatever the arguments.
AskEngine answeringWith(std::vector<std::string_view> lines) {
  return [lines = std::move(lines)](std::span<const Call> calls) {
    const Names functions{"initialBoard", "getValidMoves", "applyMove",  "getPieces",
                          "getScore",     "getPlayer",     "getChances", "getForbiddenMoves",
                          "getView",      "isValidMove",   "getBan",     "sampleChance"};
    const std::size_t line = std::ranges::find(functions, calls[0].name) - functions.begin();
    const auto answer = line < lines.size() ? answerIn(lines[line]) : std::nullopt;
    return std::vector{answer && *answer ? **answer : Answer{calls[0].name == "has"}};
  };
}

void showFirstMoves(const Game& game) {
  const Position start = game.start();
  for (const Move& move : game.movesToPlay(start)) {
    const Outcome outcome = game.play(start, move);
    require(Json::accept(compactJson(outcomeJson(game, outcome))), "an outcome is JSON");
    require(!game.draw(game.view(outcome.after, 1), &outcome, {}).empty(), "a board is drawn");
  }
  require(game.tryMove(start, "a1") || !findForbidden(game, start, "a1") ||
              !game.description().bans.empty(),
          "only a game with bans forbids a move");
}

void fuzzEngine(std::string_view bytes) {
  const auto record = parseAnswer(bytes);
  require(!record || record->is_object(), "an answer to `verify` is an object");
  for (const char* more :
       {"bans: [ban]\n", "bans: [ban]\nchance: true\nsecrets: true\nunlisted: true\n"}) {
    PackFiles files = starterPack();
    files.files["game.yaml"] += more;
    files.connect = [&](auto&&...) {
      return std::make_shared<Calls>(answeringWith(split(bytes, "\n")));
    };
    Diagnostics diagnostics;
    const Setup setup = loadSetup(files, diagnostics);
    require(diagnostics.empty(), "the pack is valid");
    try {
      showFirstMoves(*setup.game);
    } catch (const EngineFailure& failure) {
      require(!failure.report().what.empty(), "a failure says why");
    }
  }
}

/// What we wrote ourselves, and read again: a proof, a planned move, and JSON to indent.
void fuzzStored(std::string_view bytes) {
  const auto words = split(bytes, "\n");
  for (const auto& game : games()) {
    if (const auto proof = parseProof(*game, game->start(), bytes)) {
      const std::string text = proofText(*game, *proof);
      require(proofText(*game, parseProof(*game, game->start(), text).value()) == text,
              "a proof reads back");
    }
  }
  static const auto traxGame = builtInGame("trax");
  if (const auto position = words.size() == 4 ? parsePosition(*traxGame, words[0]) : Failure()) {
    const auto match = trax::matchPlan(
        {}, *position, {std::string(words[1]), std::string(words[2]), std::string(words[3])});
    require(!match || match->time != trax::PlanMatch::Time::now ||
                traxGame->tryMove(*position, match->move),
            "a planned move that is due is legal");
  }
  if (!isNestedDeeperThan(bytes, 64) && Json::accept(bytes)) {
    const Json json = Json::parse(bytes);
    require(compactJson(json) == json.dump(), "JSON is written as the library writes it");
    require(Json::parse(prettyJson(json)) == json, "indented JSON reads back");
  }
}

} // namespace

const std::map<std::string, void (*)(std::string_view)>& fuzzTargets() {
  static const std::map<std::string, void (*)(std::string_view)> all{
      {"board", fuzzBoard},   {"batch", fuzzBatch}, {"lock", fuzzLock}, {"pack", fuzzPack},
      {"words", fuzzWords},   {"xliff", fuzzXliff}, {"text", fuzzText}, {"engine", fuzzEngine},
      {"stored", fuzzStored}, {"yaml", fuzzYaml}};
  return all;
}

} // namespace mangala
