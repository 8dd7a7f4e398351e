#include "base/json.h"
#include "base/report/report.h"

#include <nlohmann/json.hpp>

namespace mangala {

std::string renderJson(const Report& report, Palette /*palette*/) {
  Json diagnostics = Json::array();
  Json packs = Json::array();
  for (const auto& pack : report.packs) {
    for (const auto& [code, span, message, help] : pack.diagnostics) {
      diagnostics.push_back({{"code", code.name},
                             {"severity", severityName(code.severity)},
                             {"message", message},
                             {"file", span.source->name()},
                             {"line", span.line()},
                             {"column", span.column()},
                             {"endColumn", span.endColumn()},
                             {"help", help}});
    }
    Json lessons = Json::array();
    for (const auto& lesson : pack.lessons) {
      lessons.push_back({{"id", lesson.id},
                         {"task", lesson.task},
                         {"passing", lesson.passing},
                         {"failing", lesson.failing}});
    }
    packs.push_back({{"path", pack.path},
                     {"lessons", lessons},
                     {"puzzles", pack.puzzles},
                     {"laws", pack.laws},
                     {"lawMoves", pack.lawMoves}});
  }
  return prettyJson({{"ok", report.passed()},
                     {"errors", report.count(Severity::error)},
                     {"warnings", report.count(Severity::warning)},
                     {"notes", report.count(Severity::note)},
                     {"diagnostics", diagnostics},
                     {"packs", packs}}) +
         "\n";
}

} // namespace mangala
