#include "formats/document/json_reader.h"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "formats/text/words.h"

namespace impulse {
namespace {

using JsonParser = nlohmann::json;

// The parser does not say where a value stands, so its input counts the lines that it has read.
struct Lines {
  int current = 1;
  int ofLastToken = 1;
};

struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view::const_iterator at;
  Lines* lines;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    if (*at == '\n') {
      ++lines->current;
    } else if (*at != ' ' && *at != '\t') {
      lines->ofLastToken = lines->current;
    }
    ++at;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

class TreeBuilder final : public nlohmann::json_sax<JsonParser> {
 public:
  TreeBuilder(Origin origin, const Lines& lines, std::size_t mostKeys)
      : origin_(std::move(origin)), lines_(lines), mostKeys_(mostKeys) {
    open_.push_back(Node::ofList({}));
  }

  Node take() { return std::move(open_.front().items.front()); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(Node::ofFlag(value)); }
  bool number_integer(number_integer_t value) override {
    return add(Node::of(static_cast<double>(value)));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Node::of(static_cast<double>(value)));
  }
  bool number_float(double value, const std::string& /*text*/) override {
    return add(Node::of(value));
  }
  bool string(std::string& value) override { return add(Node::ofText(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Node::emptyMap()); }
  bool start_array(std::size_t /*size*/) override { return open(Node::ofList({})); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    if (open_.back().find(name) != nullptr)
      throw InputError(here(), "the key " + inQuotes(name) + " appears twice");
    if (open_.back().items.size() >= mostKeys_)
      throw InputError(here(), moreThanLimit(mostKeys_, "keys in one object"));
    if (name.size() > limits::keyBytes)
      throw InputError(here(),
                       "a key is limited to " + std::to_string(limits::keyBytes) + " bytes");
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const JsonParser::exception& error) override {
    const std::string what = error.what();
    std::string cause;
    if (what.find("unexpected end of input") != std::string::npos) {
      cause = open_.size() == 1 ? "the file is empty"
                                : "the file ends early; a closing bracket or more is missing";
    } else if (what.find("unexpected ']'") != std::string::npos ||
               what.find("unexpected '}'") != std::string::npos) {
      cause =
          "not valid JSON: a closing bracket follows a comma, or does not match its opening one";
    } else if (const std::size_t dash = what.find(" - "); dash != std::string::npos) {
      cause = "not valid JSON: " + what.substr(dash + 3, what.find("; last read") - dash - 3);
      if (what.find("; last read") != std::string::npos) cause += " at " + inQuotes(token);
    } else {
      cause = "the number " + inQuotes(token) + " is too large";
    }
    throw InputError(here(), cause);
  }

 private:
  Origin here() const { return origin_.at(lines_.ofLastToken); }

  void label(Node& node) {
    if (++values_ > limits::jsonValues)
      throw InputError(here(), moreThanLimit(limits::jsonValues, "values"));
    node.key = open_.back().kind == Node::Kind::Map ? key_ : open_.back().key;
    node.origin = here();
  }
  bool add(Node node) {
    label(node);
    open_.back().items.push_back(std::move(node));
    return true;
  }
  bool open(Node node) {
    if (open_.size() > limits::nesting) {
      throw InputError(here(),
                       "nested more than " + std::to_string(limits::nesting) + " levels deep");
    }
    label(node);
    open_.push_back(std::move(node));
    return true;
  }
  bool close() {
    Node done = std::move(open_.back());
    open_.pop_back();
    open_.back().items.push_back(std::move(done));
    return true;
  }

  Origin origin_;
  const Lines& lines_;
  std::size_t mostKeys_;
  std::vector<Node> open_;
  std::string key_;
  int values_ = 0;
};

}  // namespace

bool isJson(std::string_view text) {
  return nlohmann::json::accept(text, /*ignore_comments=*/true);
}

Node readJson(std::string_view text, const Origin& origin, std::size_t mostKeys) {
  Lines lines;
  TreeBuilder builder(origin, lines, mostKeys);
  JsonParser::sax_parse(
      CountingIterator{text.begin(), &lines}, CountingIterator{text.end(), &lines}, &builder,
      JsonParser::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return builder.take();
}

}  // namespace impulse
