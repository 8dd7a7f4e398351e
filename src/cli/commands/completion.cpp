#include "base/result.h"
#include "cli/command.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

/// Where the script offers no words, `-o default` makes bash offer file names.
std::string bashScript() {
  std::string values;
  std::string words;
  for (const auto& command : commands()) {
    Names options{"--help"};
    Names positionals;
    for (const auto& parameter : command.parameters) {
      if (!parameter.name.starts_with('-')) {
        positionals.insert(positionals.end(), parameter.suggestions.begin(),
                           parameter.suggestions.end());
        continue;
      }
      options.push_back(parameter.name);
      if (parameter.kind != Kind::flag) {
        values += fmt::format("    '{} {}') words='{}' ;;\n", command.name, parameter.name,
                              join(parameter.suggestions, " "));
      }
    }
    words += fmt::format("    '{} '*) [[ $word == -* ]] && words='{}' || words='{}' ;;\n",
                         command.name, join(options, " "), join(positionals, " "));
  }
  return fmt::format(R"(_mangala() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}{}  esac
  ((COMP_CWORD > 1)) || words='{} --help --version'
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _mangala mangala
)",
                     values, words, join(namesOf(commands()), " "));
}

std::string zshSpecification(const Parameter& parameter) {
  const std::string action =
      parameter.suggestions.empty()
          ? "_files"
          : fmt::format("{{compadd {}; _files}}", join(parameter.suggestions, " "));
  const std::string repeat = parameter.kind == Kind::repeated ? "*" : "";
  if (!parameter.name.starts_with('-')) {
    return shellWord(fmt::format("{}:{}:{}", repeat, parameter.name, action));
  }
  const std::string help = replaceAll(replaceAll(parameter.help, "]", "\\]"), ":", "\\:");
  return shellWord(fmt::format("{}{}[{}]{}", repeat, parameter.name, help,
                               parameter.kind == Kind::flag ? "" : ":value:" + action));
}

std::string zshScript() {
  std::string summaries;
  std::string cases;
  for (const auto& command : commands()) {
    summaries += "  " + shellWord(command.name + ":" + command.summary) + "\n";
    cases += "  " + command.name + ") _arguments --help";
    for (const auto& parameter : command.parameters) {
      cases += " \\\n    " + zshSpecification(parameter);
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef mangala
local -a subcommands=(
{})
if ((CURRENT == 2)); then
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     summaries, cases);
}

Exit runCompletion(const Invocation& invocation) {
  const std::string shell = invocation.text("shell");
  if (shell != "bash" && shell != "zsh") {
    throw Refusal(
        Failure{"there is no completion for " + quote(shell), "the shells are: bash, zsh"});
  }
  std::cout << (shell == "bash" ? bashScript() : zshScript());
  return Exit::ok;
}

} // namespace

Command completionCommand() {
  return {"completion",
          "Print the completion script for a shell",
          {{"shell", Kind::required, "bash or zsh", "", {"bash", "zsh"}}},
          {"completion bash > ~/.local/share/bash-completion/completions/mangala"},
          runCompletion};
}

} // namespace mangala
