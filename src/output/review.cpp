#include "base/markup.h"
#include "check/check_pack.h"
#include "check/tutorial/sheet.h"
#include "output/pictures.h"
#include "output/review_changes.h"
#include "output/review_states.h"
#include "output/svg.h"
#include "output/targets.h"
#include "output/watch_script.h"
#include "pack/text/explanation.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// A section of the review page: some texts, and the boards that they describe.
struct Section {
  std::string heading;
  std::vector<Picture> pictures{};
  /// The lesson whose passing moves a reviewer needs to know.
  const PlayedLesson* lesson = nullptr;
  std::vector<const SourceText*> texts{};
};

std::vector<Section> sectionsOf(const Tutorial& tutorial, const std::vector<SourceText>& sheet) {
  std::vector<Section> sections;
  // A text goes with its rule or lesson, or else with the first lesson that uses its task.
  std::map<const void*, std::size_t> places;
  const auto add = [&](Section section, const void* owner) {
    places.emplace(owner, sections.size());
    for (const TaskUse* use : section.lesson != nullptr ? section.lesson->source->tasks()
                                                        : std::vector<const TaskUse*>()) {
      places.emplace(use->value.get(), sections.size());
    }
    sections.push_back(std::move(section));
  };
  const auto addLesson = [&](const char* kind, const PlayedLesson& lesson) {
    add({kind + lesson.source->id, {}, &lesson}, &lesson);
  };
  for (const PlayedRule& rule : tutorial.rules) {
    add({"Rule " + rule.source->id, picturesOf(tutorial, rule),
         rule.lesson ? &*rule.lesson : nullptr},
        &rule);
    std::ranges::for_each(rule.practice, [&](auto& exercise) { addLesson("Exercise ", exercise); });
  }
  std::ranges::for_each(tutorial.puzzles, [&](auto& puzzle) { addLesson("Puzzle ", puzzle); });
  const std::size_t rest = sections.size();
  sections.insert(sections.end(), {{"Moves, hints and other texts"}, {"Words of the screens"}});
  for (const SourceText& text : sheet) {
    const auto slot = tutorial.slots.find(text.key);
    std::size_t place = rest;
    if (slot != tutorial.slots.end()) {
      const TextSlot& known = slot->second;
      const void* owner = known.rule != nullptr     ? known.rule
                          : known.lesson != nullptr ? known.lesson
                                                    : static_cast<const void*>(known.task);
      place = places.contains(owner) ? places.at(owner) : rest + (known.isScreenWord ? 1 : 0);
    }
    sections[place].texts.push_back(&text);
  }
  std::erase_if(sections, [](const Section& section) { return section.texts.empty(); });
  for (Section& section : sections) {
    if (section.pictures.empty() && section.lesson != nullptr && section.lesson->position) {
      section.pictures.push_back(pictureOf(tutorial, *section.lesson, "lesson"));
    }
  }
  return sections;
}

std::string cellOf(const ReviewedText& text, const Catalog& catalog) {
  const std::string language = fmt::format(R"(lang="{}" dir="{}")", catalog.language,
                                           isRightToLeft(catalog.language) ? "rtl" : "ltr");
  std::string cell = fmt::format(R"(<td class="{0}"><span class="state">{0}</span>)", text.state);
  cell += text.sentence.empty()
              ? ""
              : fmt::format("<p {}>{}</p>", language, escapeMarkup(text.sentence));
  if (!text.pattern.empty() && text.pattern != text.sentence) {
    cell += fmt::format("<code {}>{}</code>", language, escapeMarkup(text.pattern));
  }
  for (const auto& note : text.notes) {
    cell += "<p class=\"why\">" + escapeMarkup(note) + "</p>";
  }
  return cell + "</td>";
}

std::string boardsOf(const Tutorial& tutorial, const Section& section, const Translator& t) {
  const Json& look = *tutorial.pack->look;
  std::string figures;
  for (const Picture& picture : section.pictures) {
    const Scene scene = sceneOf(tutorial.game(), look, picture.diagram, picture.viewer);
    std::string caption = replaceAll(picture.name, "-", ", ");
    if (picture.name == "lesson") {
      constexpr std::size_t mostNamed = 8;
      auto passing = section.lesson->firstMoves(true);
      const bool isCut = passing.size() > mostNamed;
      passing.resize(std::min(passing.size(), mostNamed));
      caption += ", passed by " +
                 join(namesOf(passing,
                              [&](const Attempt* attempt) {
                                return moveName(tutorial.game(), attempt->outcome.move, t);
                              })) +
                 (isCut ? ", …" : "");
    } else {
      caption.insert(0, picture.name.ends_with("forbidden") ? "move " : "example ");
    }
    figures +=
        fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                    svgDocument({&scene, 1}, look, t, t(picture.captionKey), picture.describe(t)),
                    escapeMarkup(caption));
  }
  return figures.empty() ? "" : "<div class=\"boards\">\n" + figures + "</div>\n";
}

std::string summaryOf(const Pack& pack, const std::vector<std::map<std::string, int>>& counts) {
  std::string items;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const Catalog& catalog = pack.catalogs[i];
    items +=
        fmt::format("<li><b>{}</b> <bdi>{}</bdi>{}: {}</li>\n", catalog.language,
                    escapeMarkup(nativeName(catalog.language)),
                    i == 0 ? ", the source"
                    : catalog.isUnfinished
                        ? ", a draft, in which clients get the source for what is stale or missing"
                        : "",
                    join(namesOf(counts[i], [](auto& count) {
                      return fmt::format("{} {}", count.second, count.first);
                    })));
  }
  return items;
}

std::string errorItems(const Diagnostics& findings) {
  std::string items;
  for (const auto& [code, span, message, help] : findings) {
    if (code.severity == Severity::error) {
      // Leave out the folders, so that the page is the same wherever it is generated.
      const std::string name = span.source->name();
      items +=
          fmt::format("<li><b>{}:{}</b> {}</li>\n", escapeMarkup(name.substr(name.rfind('/') + 1)),
                      span.line(), messageMarkup(message));
    }
  }
  return items;
}

/// Lists the laws, examples and lessons that a change of rule has broken.
std::string brokenBoardsSection(Diagnostics findings) {
  std::erase_if(findings, std::not_fn(mayFollowAChangeOfRule));
  return findings.empty()
             ? ""
             : "<section class=\"change\">\n<h2>Laws and boards that now fail</h2>\n<ul>\n" +
                   errorItems(findings) + "</ul>\n</section>\n";
}

constexpr std::string_view partsFolder = "src/client/review";

Files reviewFiles(const std::string& title, const std::string& items, const std::string& body) {
  const Files parts = embeddedFiles(partsFolder);
  return {
      {"review/index.html",
       fmt::format(fmt::runtime(parts.at("index.html")), fmt::arg("notice", generatedNotice),
                   fmt::arg("title", escapeMarkup(title)),
                   fmt::arg("styles", "<style>\n" + parts.at("review.css") + "</style>"),
                   fmt::arg("summary", "<ul>\n" + items + "</ul>"), fmt::arg("sections", body))},
      {"review/" + watchScriptName, idleWatchScript()}};
}

} // namespace

Files emitReview(const Tutorial& tutorial, const Diagnostics& findings) {
  const Pack& pack = *tutorial.pack;
  const auto source = finalTexts(tutorial, true);
  const Names languages = namesOf(pack.catalogs, &Catalog::language);
  const std::vector<Numbers> numbers(languages.begin(), languages.end());
  const auto sheet = textsToTranslate(tutorial, languages);
  const Reviewer reviewer(tutorial, findings);
  std::vector<std::map<std::string, int>> counts(languages.size());
  std::string sections;
  for (const Section& section : sectionsOf(tutorial, sheet)) {
    std::string rows;
    bool hasWork = false;
    for (const SourceText* text : section.texts) {
      std::string cells;
      bool needsLook = false;
      for (std::size_t i = 0; i < languages.size(); ++i) {
        const ReviewedText reviewed = reviewer.review(*text, tutorial.wordings[i], numbers[i]);
        ++counts[i][reviewed.state];
        needsLook = needsLook || reviewed.needsLook();
        cells += cellOf(reviewed, pack.catalogs[i]);
      }
      hasWork = hasWork || needsLook;
      rows += fmt::format("<tr id=\"{0}\"{1}><th scope=\"row\">{0}</th>{2}</tr>\n",
                          escapeMarkup(text->key), needsLook ? "" : " class=\"done\"", cells);
    }
    sections += fmt::format(
        "<section{}>\n<h2>{}</h2>\n{}<div class=\"texts\" tabindex=\"0\"><table>\n<tr><th "
        "scope=\"col\">Key</th><th scope=\"col\">{}</th></tr>\n{}</table></div>\n</section>\n",
        hasWork ? "" : " class=\"done\"", escapeMarkup(section.heading),
        boardsOf(tutorial, section, source.front().t), join(languages, "</th><th scope=\"col\">"),
        rows);
  }
  return reviewFiles(source.front().t("GameTitle"), summaryOf(pack, counts),
                     embeddedFiles(partsFolder).at("legend.html") +
                         changedRuleSections(tutorial, source.front().t) +
                         brokenBoardsSection(findings) + sections);
}

Files emitNoReview(const Diagnostics& findings) {
  return reviewFiles(
      "Errors", errorItems(findings),
      "<p>The texts can be reviewed once the pack's rules and source language are mended.</p>");
}

} // namespace mangala
