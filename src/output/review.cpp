#include "base/markup.h"
#include "check/check_pack.h"
#include "check/tutorial/sheet.h"
#include "output/pictures.h"
#include "output/review_changes.h"
#include "output/review_edits.h"
#include "output/review_states.h"
#include "output/svg.h"
#include "output/svg_images.h"
#include "output/targets.h"
#include "output/watch_script.h"
#include "pack/text/explanation.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string languageAttributes(const std::string& language) {
  return fmt::format(R"(lang="{}" dir="{}")", language, isRightToLeft(language) ? "rtl" : "ltr");
}

std::string editedSourceMarkup(const EditedSource& source) {
  if (source.then.empty()) {
    return "<p class=\"lost\">texts.lock does not have the source text that this was translated "
           "from.</p>";
  }
  const auto [then, now] = markEdit(source.then, source.now);
  return fmt::format("<dl><div><dt>Translated from</dt><dd {0}>{1}</dd></div>"
                     "<div><dt>The source today</dt><dd {0}>{2}</dd></div></dl>",
                     languageAttributes(source.language), then, now);
}

std::string cellOf(const ReviewedText& text, const Catalog& catalog) {
  const std::string language = languageAttributes(catalog.language);
  std::string cell =
      fmt::format(R"(<td class="{0}" data-column="{1}"><span class="state">{0}</span>)", text.state,
                  catalog.language);
  cell += text.sentence.empty()
              ? ""
              : fmt::format("<p {}>{}</p>", language, escapeMarkup(text.sentence));
  if (!text.pattern.empty() && text.pattern != text.sentence) {
    cell += fmt::format("<code {}>{}</code>", language, escapeMarkup(text.pattern));
  }
  for (const auto& note : text.notes) {
    cell += "<p class=\"why\">" + messageMarkup(note) + "</p>";
  }
  return cell + (text.editedSource ? editedSourceMarkup(*text.editedSource) : "") + "</td>";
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
    figures += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                           svgDocument({&scene, 1}, look, t, t(picture.captionKey),
                                       picture.describe(t), ImageStorage::onPage),
                           escapeMarkup(caption));
  }
  return figures.empty() ? "" : "<div class=\"boards\">\n" + figures + "</div>\n";
}

/// A language on the page.
struct Column {
  const Wording* wording;
  Numbers numbers;
  /// The texts that its translator is asked for. Another language may need more built-in words.
  std::set<std::string> keys{};
  /// How many of those texts are in each state, and how many need a look.
  std::map<std::string, int> counts{};
  int work = 0;
};

std::vector<Column> columnsOf(const Tutorial& tutorial) {
  std::vector<Column> columns;
  for (const Wording& wording : tutorial.wordings) {
    const std::string& language = wording.catalog->language;
    const Names keys = namesOf(textsToTranslate(tutorial, {language}), &SourceText::key);
    columns.push_back({&wording, Numbers(language), {keys.begin(), keys.end()}});
  }
  return columns;
}

/// The languages that have a text in a row or a section, and those in which a text needs a look.
/// The page's filter reads them.
struct Coverage {
  std::set<std::string> languages;
  std::set<std::string> withWork;

  std::string attributes() const {
    return fmt::format(R"(data-languages="{}" data-work="{}")", fmt::join(languages, " "),
                       fmt::join(withWork, " "));
  }
};

/// Also counts the row's texts in their columns, and adds them to the section's coverage.
std::string rowOf(const SourceText& text, const Reviewer& reviewer, std::vector<Column>& columns,
                  Coverage& section) {
  std::string cells;
  Coverage row;
  for (Column& column : columns) {
    const Catalog& catalog = *column.wording->catalog;
    ReviewedText reviewed = reviewer.review(text, *column.wording, column.numbers);
    if (column.keys.contains(text.key)) {
      ++column.counts[reviewed.state];
      row.languages.insert(catalog.language);
      if (reviewed.needsLook()) {
        ++column.work;
        row.withWork.insert(catalog.language);
      }
    } else if (reviewed.state == "missing") {
      reviewed.state = "unused";
    }
    cells += cellOf(reviewed, catalog);
  }
  section.languages.insert(row.languages.begin(), row.languages.end());
  section.withWork.insert(row.withWork.begin(), row.withWork.end());
  return fmt::format("<tr id=\"{0}\" {1}><th scope=\"row\">{0}</th>{2}</tr>\n",
                     escapeMarkup(text.key), row.attributes(), cells);
}

std::string headingRow(const Names& languages) {
  std::string cells;
  for (const std::string& language : languages) {
    cells += fmt::format(R"(<th scope="col" data-column="{0}">{0}</th>)", language);
  }
  return R"(<tr class="heads"><th scope="col">Key</th>)" + cells + "</tr>\n";
}

std::string summaryOf(const std::vector<Column>& columns) {
  std::string items;
  for (const Column& column : columns) {
    const Catalog& catalog = *column.wording->catalog;
    items += fmt::format(
        "<li data-languages=\"{0}\"><b>{0}</b> <bdi>{1}</bdi>{2}: <b>{3} left to do</b> of {4} "
        "({5}){6}</li>\n",
        catalog.language, escapeMarkup(nativeName(catalog.language)),
        &column == columns.data() ? ", the source" : "",
        column.work == 0 ? "nothing" : std::to_string(column.work),
        counted(column.keys.size(), "text"),
        join(namesOf(column.counts,
                     [](auto& count) { return fmt::format("{} {}", count.second, count.first); })),
        catalog.isUnfinished
            ? ". It is a draft, so clients get the source for what is stale or missing."
            : ".");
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
  const auto sheet = textsToTranslate(tutorial, languages);
  const Reviewer reviewer(tutorial, findings);
  std::vector<Column> columns = columnsOf(tutorial);
  std::string sections;
  for (const Section& section : sectionsOf(tutorial, sheet)) {
    std::string rows = headingRow(languages);
    Coverage coverage;
    for (const SourceText* text : section.texts) {
      rows += rowOf(*text, reviewer, columns, coverage);
    }
    sections +=
        fmt::format("<section {}>\n<h2>{}</h2>\n{}<div class=\"texts\" tabindex=\"0\"><table>\n"
                    "{}</table></div>\n</section>\n",
                    coverage.attributes(), escapeMarkup(section.heading),
                    boardsOf(tutorial, section, source.front().t), rows);
  }
  std::string body = embeddedFiles(partsFolder).at("legend.html") +
                     changedRuleSections(tutorial, source.front().t) +
                     brokenBoardsSection(findings) + sections;
  if (const std::string images = imageDefinitions(body, *pack.look); !images.empty()) {
    body += R"(<svg width="0" height="0" aria-hidden="true">)" + images + "</svg>\n";
  }
  return reviewFiles(source.front().t("GameTitle"), summaryOf(columns), body);
}

Files emitNoReview(const Diagnostics& findings) {
  return reviewFiles(
      "Errors", errorItems(findings),
      "<p>The texts can be reviewed once the pack's rules and source language are mended.</p>");
}

} // namespace mangala
