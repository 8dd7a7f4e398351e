#include "pack/text/translator.h"

#include "pack/text/icu.h"

#include <mutex>
#include <optional>
#include <unicode/msgfmt.h>

namespace mangala {

struct Translator::Formats {
  std::mutex guard;
  std::map<std::string, icu::MessageFormat> byKey;
  std::optional<Numbers> numbers;
  std::map<int, std::string> digits;
};

Translator::Translator(std::string language, std::map<std::string, std::string> patterns)
    : language_(std::move(language)), patterns_(std::move(patterns)),
      formats_(std::make_shared<Formats>()) {}

std::string Translator::number(int value) const {
  const std::scoped_lock held(formats_->guard);
  if (!formats_->numbers) {
    formats_->numbers.emplace(language_);
  }
  std::string& digits = formats_->digits[value];
  return digits.empty() ? digits = formats_->numbers->format(value) : digits;
}

std::string Translator::operator()(const std::string& key, const Arguments& arguments) const {
  const auto pattern = patterns_.find(key);
  if (pattern == patterns_.end()) {
    throw Refusal("the pack has no usable text " + quote(key) + " in " + quote(language_));
  }
  const std::scoped_lock held(formats_->guard);
  UErrorCode status = U_ZERO_ERROR;
  auto format = formats_->byKey.find(key);
  if (format == formats_->byKey.end()) {
    format =
        formats_->byKey.try_emplace(key, toIcu(pattern->second), localeOf(language_), status).first;
  }
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  names.reserve(arguments.size());
  values.reserve(arguments.size());
  for (const auto& [name, argument] : arguments) {
    if (pattern->second.find(name) != std::string::npos) {
      const double* number = std::get_if<double>(&argument);
      names.push_back(toIcu(name));
      values.push_back(number != nullptr
                           ? icu::Formattable(*number)
                           : icu::Formattable(toIcu(std::get<std::string>(argument))));
    }
  }
  icu::UnicodeString text;
  format->second.format(names.data(), values.data(), static_cast<std::int32_t>(names.size()), text,
                        status);
  if (U_FAILURE(status)) {
    throw Refusal("the text " + quote(key) + " cannot be formatted; `mangala check` says why");
  }
  return fromIcu(text);
}

} // namespace mangala
