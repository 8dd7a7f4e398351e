#include "check/drift/records.h"

#include "check/drift/hashes.h"

#include <algorithm>

// Users' lock files store what this file computes, so any change here changes the lock format.
namespace mangala {
namespace {

BoardRecord recordOf(const Game& game, const PlayedLesson& lesson, BoardRecorder recorder) {
  PlayedBoard board;
  for (const Attempt* attempt : lesson.everyPass()) {
    board.outcomes.push_back(&attempt->outcome);
  }
  if (board.outcomes.empty()) {
    return {};
  }
  board.position = &board.outcomes.front()->before;
  for (const Attempt* attempt :
       lesson.source->within ? lesson.firstMoves(true) : std::vector<const Attempt*>()) {
    board.firstOfProof.push_back(&attempt->outcome);
  }
  return recorder(game, board);
}

TextRecord recordOf(const Tutorial& tutorial, const PlayedRule& rule, BoardRecorder recorder) {
  const Game& game = tutorial.game();
  TextRecord record;
  for (const auto& [example, outcome] : rule.examples) {
    record.examples.push_back(outcome ? recorder(game, {&outcome->before, {&*outcome}})
                                      : BoardRecord());
  }
  for (const auto& example : rule.forbidden) {
    record.forbidden.push_back(
        example ? recorder(game, {.position = &example->position, .forbidden = &example->move})
                : BoardRecord());
  }
  if (rule.lesson) {
    record.lesson = recordOf(game, *rule.lesson, recorder);
  }
  std::ranges::transform(rule.source->laws, std::inserter(record.laws, record.laws.end()), lawHash);
  record.changeIds = changeIdsOf(tutorial.recorded, *rule.source);
  return record;
}

void addOptions(const Setup& setup, const Rule& rule, TextRecord& record) {
  for (const auto& option : rule.teaches) {
    record.options[option.value] = optionText(setup, option.value);
  }
}

/// The options that are taught by the rules whose lessons ask for each task.
using OptionsOfTasks = std::map<const Task*, TextRecord>;

OptionsOfTasks optionsOfTasks(const Pack& pack) {
  OptionsOfTasks options;
  for (const Rule& rule : pack.course.rules) {
    for (const TaskUse* use : rule.lesson ? rule.lesson->tasks() : std::vector<const TaskUse*>()) {
      if (use->value->condition != Condition()) {
        addOptions(pack.setup, rule, options[use->value.get()]);
      }
    }
  }
  return options;
}

/// The context of a text: the options, boards, laws and task that it describes.
TextRecord contextOf(const Tutorial& tutorial, const std::string& key,
                     const std::vector<TextRecord>& rules, const OptionsOfTasks& tasks,
                     BoardRecorder recorder) {
  TextRecord record;
  const auto found = tutorial.slots.find(key);
  if (found == tutorial.slots.end()) {
    return record;
  }
  const TextSlot& slot = found->second;
  if (describesRule(key, slot)) {
    record = rules.at(slot.rule - tutorial.rules.data());
    addOptions(tutorial.pack->setup, *slot.rule->source, record);
  } else if (slot.rule == nullptr && slot.lesson != nullptr) {
    record.lesson = recordOf(tutorial.game(), *slot.lesson, recorder);
  }
  if (slot.practised != nullptr) {
    addOptions(tutorial.pack->setup, *slot.practised, record);
  }
  if (slot.when != nullptr) {
    record.task = canonicalText(*slot.when);
  }
  if (slot.task != nullptr && slot.task->condition) {
    record.task = canonicalText(*slot.task->condition);
    if (const auto task = tasks.find(slot.task); task != tasks.end()) {
      record.options.insert(task->second.options.begin(), task->second.options.end());
    }
  }
  return record;
}

} // namespace

std::string sourceTextOf(const Message& source) {
  constexpr std::size_t mostBytes = 4000;
  const std::string pattern = patternOf(source);
  return pattern.size() <= mostBytes ? pattern : "";
}

Lock recordTexts(const Tutorial& tutorial, BoardRecorder recorder) {
  Lock lock;
  std::vector<TextRecord> rules;
  for (const PlayedRule& rule : tutorial.rules) {
    rules.push_back(recordOf(tutorial, rule, recorder));
  }
  const OptionsOfTasks tasks = optionsOfTasks(*tutorial.pack);
  const Wording& source = tutorial.source;
  for (const auto& [key, sourceMessage] : source.messages) {
    const TextRecord context = contextOf(tutorial, key, rules, tasks, recorder);
    const std::string sourceText = sourceTextOf(sourceMessage);
    for (const auto& wording : tutorial.wordings) {
      if (const auto message = wording.messages.find(key); message != wording.messages.end()) {
        TextRecord& record = lock.entries[{key, wording.catalog->language}] = context;
        record.text = messageHash(message->second);
        record.source = wording.catalog == source.catalog
                            ? ""
                            : source.catalog->language + ":" + messageHash(sourceMessage);
        record.words = wordsHash(message->second);
        record.sourceWords = wording.catalog != source.catalog ? wordsHash(sourceMessage) : "";
        record.sourceText = wording.catalog != source.catalog ? sourceText : "";
      }
    }
  }
  return lock;
}

} // namespace mangala
