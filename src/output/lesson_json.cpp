#include "output/lesson_json.h"

#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"
#include "engine/scene/scene.h"
#include "output/client_data.h"
#include "pack/text/explanation.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Marks the start and the end of a shared value. The byte never occurs in JSON.
constexpr char sharedMark = '\x01';

/// Appends an object without its closing brace, so that more fields can follow.
void addOpenObject(const Json& object, std::string& out) {
  appendJson(object, out);
  out.pop_back();
}

Json tapsJson(const std::vector<Tap>& taps) {
  Json list = Json::array();
  for (const auto& [cells, target, confirms, pieces] : taps) {
    Json& json = list.emplace_back(Json{{"cells", Json::array()}});
    std::ranges::transform(cells, std::back_inserter(json["cells"]), cellJson);
    if (target) {
      json["target"] = cellJson(*target);
    }
    if (confirms) {
      json["confirms"] = true;
    }
    if (!pieces.empty()) {
      json["pieces"] = pieces;
    }
  }
  return list;
}

} // namespace

std::string LessonWriter::text(const PlayedLesson& lesson, const PlayedRule* rule) {
  std::string out;
  addOpenObject(lessonData(input_.tutorial, lesson, rule), out);
  addMoves(lesson, rule, lesson.attempts, 0, out);
  return out;
}

/// Adds the last fields of a turn, and closes it.
void LessonWriter::addMoves(const PlayedLesson& lesson, const PlayedRule* rule,
                            const std::vector<Attempt>& attempts, std::size_t depth,
                            std::string& out) {
  const Tutorial& tutorial = input_.tutorial;
  const Game& game = tutorial.game();
  const bool isCut = isTooLongToList(tutorial, attempts);
  const auto sample = isCut ? sampleOf(attempts) : std::vector<const Attempt*>();
  const Position& position = attempts.at(0).outcome.before;
  addPieces("pieces", plainDiagram(game, position, position.mover).pieces, out);
  out += isCut || game.hasUnlistedMoves() ? R"(,"movesComplete":false)" : "";
  out += R"(,"moves":[)";
  for (const auto& attempt : attempts) {
    if (isCut && !std::ranges::binary_search(sample, &attempt)) {
      continue;
    }
    out += out.back() == '[' ? R"({"move":)" : R"(,{"move":)";
    appendJson(moveJson(attempt.outcome.move), out);
    const Json record = outcomeJson(game, attempt.outcome);
    addTaps(attempt.outcome, record, out);
    out += attempt.passes ? R"(,"passes":true,"verdict":)" : R"(,"passes":false,"verdict":)";
    addSentences({verdictKeyOf(tutorial, lesson, depth, attempt)}, attempt.outcome, out);
    out += R"(,"explanation":)";
    addSentences(explanationKeys(game, attempt.outcome, Speaker::you), attempt.outcome, out);
    out += R"(,"outcome":)";
    addOutcome(record, out);
    addOutcomes("replies", attempt.replies, out);
    addOutcomes("line", attempt.line, out);
    if (!attempt.next.empty()) {
      out += R"(,"next":)";
      addOpenObject({{"board", game.writeBoard(attempt.reached())},
                     {"task", lesson.task(depth + 1).name},
                     {"taskKey", taskKeyOf(tutorial, lesson, depth + 1)},
                     {"hint", hintData(tutorial, attempt.next, rule)}},
                    out);
      addMoves(lesson, rule, attempt.next, depth + 1, out);
    }
    out += '}';
  }
  out += "]}";
}

/// In a built-in game whose moves are composed, many moves start on one cell. So a move also lists
/// the pieces that it `places`, and a move that places none is a button.
void LessonWriter::addTaps(const Outcome& outcome, const Json& record, std::string& out) const {
  const Game& game = input_.tutorial.game();
  const bool isComposed = game.hasManyMoves() && !game.isDeclaredByPack();
  const auto placed = isComposed ? piecesPlaced(game, outcome, record) : std::vector<Piece>();
  std::vector<Tap> taps(1);
  if (game.hasSecrets() && game.isDeclaredByPack()) {
    const Outcome seen = foreseen(game, outcome);
    taps = tapsOf(game, seen, game.details(seen));
  } else if (!isComposed || !placed.empty()) {
    taps = tapsOf(game, outcome, record);
  }
  addShared(compactJson(tapsJson(taps)), out += R"(,"taps":)");
  if (!placed.empty()) {
    addPieces("places", placed, out);
  }
}

void LessonWriter::addPieces(std::string_view key, const std::vector<Piece>& pieces,
                             std::string& out) const {
  out.append(",\"").append(key).append("\":[");
  for (const Json& piece : piecesJson(pieces)) {
    addShared(compactJson(piece), out += out.back() == '[' ? "" : ",");
  }
  out += ']';
}

void LessonWriter::addOutcome(const Json& record, std::string& out) const {
  if (!input_.isJsonCompact) {
    appendJson(record, out);
    return;
  }
  out += '[';
  addShared(compactJson(keysOf(record)), out);
  for (const Json& value : record) {
    appendJson(value, out += ',');
  }
  out += ']';
}

void LessonWriter::addOutcomes(std::string_view key, const std::vector<Outcome>& line,
                               std::string& out) const {
  for (const Outcome& outcome : line) {
    out += &outcome == line.data() ? ",\"" + std::string(key) + "\":[" : ",";
    addOutcome(outcomeJson(input_.tutorial.game(), outcome), out);
  }
  out += line.empty() ? "" : "]";
}

/// Appends an object that maps each language to the texts of `keys`, joined by spaces.
void LessonWriter::addSentences(const Names& keys, const Outcome& outcome, std::string& out) {
  constexpr std::size_t mostRememberedBytes = 16 << 20;
  const Game& game = input_.tutorial.game();
  const auto phrases = game.phrasesOf(outcome);
  std::string cacheKey;
  for (const std::string& key : keys) {
    (cacheKey += key) += '\0';
    for (const std::string& name : placeholdersOf(key)) {
      const NamedValue* fact = findNamed(outcome.facts, name);
      (cacheKey += fact != nullptr ? valueText(fact->value) : "") += '\0';
    }
  }
  for (const auto& [name, phrase] : phrases) {
    (cacheKey += phrase) += '\0';
  }
  if (sentenceBytes_ > mostRememberedBytes) {
    sentences_.clear();
    sentenceBytes_ = 0;
  }
  std::string& json = sentences_[cacheKey];
  if (json.empty()) {
    const Arguments arguments = moveArguments(game, outcome);
    for (const FinalTexts& texts : input_.texts) {
      appendJson(texts.t.language(), json += json.empty() ? '{' : ',');
      appendJson(join(namesOf(keys, [&](auto& key) { return texts.t(key, arguments); }), " "),
                 json += ':');
    }
    json += '}';
    sentenceBytes_ += cacheKey.size() + json.size();
  }
  addShared(json, out);
}

void LessonWriter::addShared(std::string_view json, std::string& out) const {
  const std::size_t marks = input_.isJsonCompact ? 1 : 0;
  out.append(marks, sharedMark).append(json).append(marks, sharedMark);
}

const std::set<std::string>& LessonWriter::placeholdersOf(const std::string& key) {
  const auto [known, isNew] = placeholders_.try_emplace(key);
  for (std::size_t i = 0; isNew && i < input_.texts.size(); ++i) {
    known->second.merge(placeholdersIn(input_.texts[i].messages.at(key)));
  }
  return known->second;
}

std::string SharedValues::finish(std::string_view text) {
  std::string finished;
  for (auto start = text.find(sharedMark); start != std::string_view::npos;
       start = text.find(sharedMark)) {
    const auto end = text.find(sharedMark, start + 1);
    const auto [known, isNew] =
        indices_.emplace(text.substr(start + 1, end - start - 1), values_.size());
    if (isNew) {
      values_.push_back(known->first);
    }
    finished.append(text.substr(0, start)).append(std::to_string(known->second));
    text.remove_prefix(end + 1);
  }
  return finished.append(text);
}

} // namespace mangala
