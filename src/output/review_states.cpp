#include "output/review_states.h"

#include "check/drift/hashes.h"
#include "check/drift/records.h"

#include <algorithm>

namespace mangala {

Reviewer::Reviewer(const Tutorial& tutorial, const Diagnostics& findings) : tutorial_(&tutorial) {
  for (const Diagnostic& found : findings) {
    if (found.code.name != codes::staleText.name && found.code.name != codes::missingText.name &&
        found.code.name != codes::missingWord.name) {
      findings_[found.span.source.get()].emplace(found.span.offset, &found);
    }
  }
}

ReviewedText Reviewer::review(const SourceText& source, const Wording& wording,
                              const Numbers& numbers) const {
  const Catalog& catalog = *wording.catalog;
  const auto text = catalog.texts.find(source.key);
  if (text == catalog.texts.end() || text->second.pattern == "") {
    return absent(source, catalog, numbers);
  }
  ReviewedText reviewed{"current", "", text->second.pattern.value_or("")};
  const auto message = wording.messages.find(source.key);
  reviewed.sentence = message != wording.messages.end()
                          ? asFilledIn(*tutorial_, source.key, message->second, numbers)
                          : reviewed.pattern;
  const TextId id{source.key, catalog.language};
  const auto& [stale, unrecorded] = tutorial_->lockDifferences;
  if (unrecorded.contains(id)) {
    reviewed.state = "unrecorded";
  }
  addFindings(text->second, reviewed);
  if (stale.contains(id)) {
    reviewed.state = "stale";
    reviewed.notes.insert(reviewed.notes.begin(), stale.at(id).begin(), stale.at(id).end());
    reviewed.editedSource = editedSource(id);
  }
  return reviewed;
}

ReviewedText Reviewer::absent(const SourceText& source, const Catalog& catalog,
                              const Numbers& numbers) const {
  const auto word = std::ranges::find(screenWords(), source.key, &ScreenWord::key);
  if (word != screenWords().end() && !tutorial_->wordings.front().messages.contains(word->key) &&
      word->in(catalog.language)) {
    return {"built-in", asFilledIn(*tutorial_, source.key,
                                   *parseMessage(word->in(catalog.language).value()), numbers)};
  }
  return {"missing"};
}

std::optional<EditedSource> Reviewer::editedSource(const TextId& stale) const {
  const TextRecord& record = tutorial_->lock.value().entries.at(stale);
  // A mark has taken the place of the source's language and hash, so only the words can tell.
  const bool isMarked = record.source == unfinishedMark || record.source == olderRulesMark;
  const Wording* source =
      isMarked ? &tutorial_->wordings.front() : sourceWordingOf(*tutorial_, stale.first, record);
  if (source == nullptr || !source->messages.contains(stale.first)) {
    return std::nullopt;
  }
  const std::string& language = source->catalog->language;
  const Message& message = source->messages.at(stale.first);
  const std::string now = patternOf(message);
  const bool isSame = isMarked ? split(record.sourceText, " \t\n") == split(now, " \t\n")
                               : record.source == language + ":" + messageHash(message);
  return isSame ? std::nullopt : std::optional(EditedSource{language, record.sourceText, now});
}

void Reviewer::addFindings(const Text& text, ReviewedText& reviewed) const {
  const auto file = findings_.find(text.key.source.get());
  if (file == findings_.end()) {
    return;
  }
  const std::size_t end = std::max(text.key.end(), text.value.end());
  for (auto at = file->second.lower_bound(text.key.offset);
       at != file->second.end() && at->first <= end; ++at) {
    const Diagnostic& found = *at->second;
    reviewed.state =
        found.code.severity == Severity::error || reviewed.state == "error" ? "error" : "warning";
    reviewed.notes.push_back(found.message);
  }
}

} // namespace mangala
