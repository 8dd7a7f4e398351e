#include "base/strings.h"
#include "catch.h"
#include "pack/yaml/yaml.h"

#include <fmt/format.h>

namespace mangala::yaml_test {

namespace {

std::string shape(const Node& node) {
  Names parts;
  for (const auto& item : node.items) {
    parts.push_back(shape(item));
  }
  for (const auto& entry : node.entries) {
    parts.push_back(entry.name + "=" + shape(entry.value));
  }
  return parts.empty() ? node.text : "(" + join(parts, " ") + ")";
}

/// The document's shape, or its first problem.
std::string read(std::string_view bytes) {
  Diagnostics diagnostics;
  const auto root = parseYaml("f", bytes, diagnostics);
  if (diagnostics.empty()) {
    return shape(root.value());
  }
  const auto& first = diagnostics.front();
  return fmt::format("{}:{} {}", first.span.line(), first.span.column(), first.message);
}

} // namespace

TEST_CASE("scalars stay as they were typed") {
  CHECK(read("a: [no, on, 010, '1', \"\\_\"]") == "(a=(no on 010 1 \u00A0))");
}

TEST_CASE("aliases are expanded, and merged keys give way") {
  CHECK(read("a: &x {p: 1, q: 2}\nb: {q: 3, <<: *x}\nc: *x") ==
        "(a=(p=1 q=2) b=(q=3 p=1) c=(p=1 q=2))");
}

TEST_CASE("a span covers its whole value") {
  Diagnostics diagnostics;
  const Node root =
      parseYaml("f", "ş: &x [1, [2] ] # c\nb: 'it''s'\nc: {k: }\nd: two\n  lines\n", diagnostics)
          .value();
  CHECK(root.entries[0].value.span.text() == "[1, [2] ]");
  CHECK(root.entries[0].value.span.column() == 7);
  CHECK(root.entries[1].value.span.text() == "'it''s'");
  CHECK(root.entries[2].value.span.text() == "{k: }");
  CHECK(root.entries[3].value.span.text() == "two\n  lines");
}

TEST_CASE("nothing is silently lost") {
  CHECK(read("a: 1\na: 2\n") == "2:1 `a` is given twice");
  CHECK(read("a: 1\n---\nb: 2\n") == "3:1 a second document starts here");
  CHECK(read("  a: 1\nb: 2\n") == "2:1 a second document starts here");
  CHECK(read("a: \"x\nb: y\n") == "1:4 this quote is never closed");
  CHECK(read("a: \"x\nb: \"y\"\n") == "1:4 this quote is never closed");
  CHECK(read("a: 'x\nb: stones'\n") == "1:4 this quote is never closed");
  CHECK(read("a: !Hola amigo\n") == "1:4 `!` starts a YAML tag here");
}

TEST_CASE("a parser error is traced to its cause") {
  CHECK(read("a:\n\tb: 1\n") == "2:1 this line is indented with a tab");
  CHECK(read("a: {n} stones\nb: c\n") == "1:4 a text that starts with `{` is read as a YAML map");
  CHECK(read("a: Note: this\n") == "1:8 this colon is read as the end of a key");
  CHECK(read("a: 'Bot'un'\n") == "1:8 this quote ends the text, but the line goes on");
  CHECK(read("a: ta\xFE\n") == "1:6 the byte 0xFE is not UTF-8");
}

TEST_CASE("input that would never end is refused") {
  CHECK(read(",") == "1:1 this character belongs to no key or list");
  CHECK(read("&a [*a]") == "1:5 this alias is inside the value that it names");
  CHECK(read(std::string(500, '[') + std::string(500, ']')) ==
        "1:65 values are nested more than 64 deep");
}

} // namespace mangala::yaml_test
