// Points in source code and labeled pairs. Every number must be part of a point or plainly
// something else, such as an index, and a list of points must hold nothing but points.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "formats/points/point_forms.h"
#include "formats/points/tokens.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

using Tokens = std::span<const Token>;

constexpr std::string_view operators = "+-*/%^";
constexpr auto workItOut = " is not a pair of plain numbers; work out any expression first";

const Token& tokenAt(Tokens tokens, std::ptrdiff_t index) {
  static const Token nothing{Token::Kind::Word, ""};
  return index >= 0 && index < std::ssize(tokens) ? tokens[index] : nothing;
}

// 0 for x and 1 for y, if the token at `index` is the value of such a key.
std::optional<int> axisOf(Tokens tokens, std::ptrdiff_t index) {
  if (!tokenAt(tokens, index - 1).is(":=")) return std::nullopt;
  const bool sized = tokenAt(tokens, index - 2).isGroup() && tokenAt(tokens, index).isGroup();
  const std::string_view key = tokenAt(tokens, index - (sized ? 3 : 2)).text;
  if (key == "x" || key == "X" || key == "xs") return 0;
  if (key == "y" || key == "Y" || key == "ys") return 1;
  return std::nullopt;
}

// As in v[3], whether that is an element or a size.
bool isIndex(Tokens tokens, std::ptrdiff_t index) {
  const Token& token = tokens[index];
  return token.isGroup() && token.text[0] == '[' && token.inside.size() <= 1 &&
         !tokenAt(tokens, index - 1).text.empty() &&
         tokenAt(tokens, index - 1).kind == Token::Kind::Word &&
         (token.inside.empty() || !token.inside[0].isGroup());
}

// Numbers with at most a comma between them, or nothing if there is anything else.
std::optional<std::vector<double>> plainNumbers(Tokens tokens) {
  std::vector<double> values;
  const bool commas = std::ranges::any_of(tokens, [](const Token& token) { return token.is(","); });
  for (std::ptrdiff_t i = 0; i < std::ssize(tokens); ++i) {
    const bool wantsNumber = !commas || i % 2 == 0;
    if (wantsNumber ? !tokens[i].isNumber() : !tokens[i].is(",")) return std::nullopt;
    if (wantsNumber) values.push_back(tokens[i].value);
  }
  return values;
}

std::optional<Vec2> pairIn(const Token& group) {
  // (1,5; 2) and (1,5 | 2) have decimal commas.
  const std::string_view inside = group.text.substr(1, group.text.size() - 2);
  for (const char separator : {';', '|'}) {
    if (group.inside.size() > 7 || inside.find(separator) == std::string_view::npos) continue;
    const Cells cells = cellsOf(inside, separator);
    const std::optional<double> x = cells.size() == 2 ? numberIn(cells[0]) : std::nullopt;
    const std::optional<double> y = cells.size() == 2 ? numberIn(cells[1]) : std::nullopt;
    if (x && y) return Vec2{*x, *y};
  }
  const std::optional<std::vector<double>> values = plainNumbers(group.inside);
  if (!values || values->size() != 2) return std::nullopt;
  return Vec2{values->front(), values->back()};
}

// Whether a line break, a semicolon or a blank comes after every second number, and nowhere else.
bool standInPairs(Tokens numbers) {
  for (const char mark : {'\n', ';', ' '}) {
    bool paired = true;
    for (std::size_t i = 1; i < numbers.size() && paired; ++i) {
      const std::string_view between(std::to_address(numbers[i - 1].text.end()),
                                     std::to_address(numbers[i].text.begin()));
      paired = (between.find(mark) != std::string_view::npos) == (i % 2 == 0);
    }
    if (paired) return true;
  }
  return false;
}

class CodeReader {
 public:
  explicit CodeReader(Origin origin) : origin_(std::move(origin)) {}

  PointList read(const Token& all) {
    visit(all, true);
    if (columns_[0] != nullptr || columns_[1] != nullptr) readColumns();
    for (const auto& [callee, group] : otherCalls_) {
      if (callees_.contains(callee)) fail(*group, quoted(*group) + workItOut);
    }
    for (const Token* stray : strays_) {
      if (stray->value != static_cast<double>(points_.size()))
        fail(*stray,
             "the number " + quoted(*stray) +
                 " is not part of a point; keep only the points, each as a pair in brackets");
    }
    if (points_.empty())
      throw InputError(origin_,
                       "no points; write each as a pair such as (1, 2), or on a line as x,y");
    return {std::move(points_), keyed_ ? "values named x and y" : "pairs in brackets"};
  }

 private:
  // What the walk along one group has met.
  struct Walk {
    std::array<const Token*, 2> pending{};  // An x or a y that waits for the other.
    std::vector<const Token*> loose;        // Numbers that are not an x or a y.
    int holders = 0;                        // Groups and keyed pairs that gave points.
    const Token* list = nullptr;            // One that gave several.
    const Token* last = nullptr;
    std::map<std::string_view, std::vector<const Token*>>
        callees;  // Of the groups that gave points.
  };

  static std::string quoted(const Token& token) { return inQuotes(token.text); }
  [[noreturn]] void fail(const Token& at, const std::string& cause) const {
    throw InputError(origin_.at(at.line), cause);
  }
  void add(Vec2 point, const Token& at) { addPoint(points_, point, origin_.at(at.line)); }

  void visit(const Token& group, bool isTop, std::string_view callee = {}) {
    const Tokens tokens = group.inside;
    if (!isTop && readNumbers(group, callee)) return;
    Walk walk;
    std::vector<bool> gives(tokens.size());
    for (std::ptrdiff_t i = 0; i < std::ssize(tokens); ++i) {
      const std::size_t before = points_.size();
      if (const std::optional<int> axis = axisOf(tokens, i)) {
        readKeyed(tokens, i, *axis, walk);
        gives[i] = true;
      } else if (isIndex(tokens, i)) {
        arrays_.insert(tokens[i - 1].text);
      } else if (tokens[i].isGroup()) {
        visitInner(tokens, i, walk, isTop);
        gives[i] = points_.size() > before;
      } else if (tokens[i].isNumber() && !isLabel(tokens, i)) {
        walk.loose.push_back(&tokens[i]);
      }
    }
    finish(tokens, walk, gives, isTop);
  }

  // A group of nothing but numbers.
  bool readNumbers(const Token& group, std::string_view callee) {
    if (const std::optional<Vec2> pair = pairIn(group)) {
      add(*pair, group);
      return true;
    }
    std::vector<Token> numbers;
    for (const Token& token : group.inside) {
      if (!token.isNumber() && !token.is(",;")) return false;
      if (token.isNumber()) numbers.push_back(token);
    }
    if (numbers.size() < 3) return false;
    const bool saysPlane = callee.find("Vector2") != std::string_view::npos ||
                           callee.find("Polygon") != std::string_view::npos;
    if (numbers.size() % 2 != 0 || (!saysPlane && !standInPairs(numbers)))
      fail(group,
           quoted(group) + " has " + std::to_string(numbers.size()) +
               " numbers, and a point has two; put each pair in brackets, or on a line of its own");
    for (std::size_t i = 0; i < numbers.size(); i += 2)
      add({numbers[i].value, numbers[i + 1].value}, group);
    return true;
  }

  // "1: (0, 0)", "1. (0, 0)" and the sizes in std::array<Vec2, 4> and [f32; 2].
  static bool isLabel(Tokens tokens, std::ptrdiff_t i) {
    const bool startsLine = tokenAt(tokens, i - 1).line != tokens[i].line;
    const bool sizesType = tokenAt(tokens, i - 1).is(";") && i == 2 && tokens.size() == 3;
    return sizesType || tokenAt(tokens, i + 1).is(":>") ||
           (startsLine && tokens[i].text.ends_with('.') && tokenAt(tokens, i + 1).isGroup());
  }

  void readKeyed(Tokens tokens, std::ptrdiff_t i, int axis, Walk& walk) {
    keyed_ = true;
    const Token& value = tokens[i];
    const Token& next = tokenAt(tokens, i + 1);
    if (value.isGroup() && columns_[axis] == nullptr && !next.is(operators)) {
      columns_[axis] = &value;
      return;
    }
    // In "x: 1,5" the 5 is a decimal, and in "x: 1 -2" the sign is an operator.
    const bool goesOn =
        next.line == value.line && (next.is(operators) || next.isNumber() ||
                                    (next.is(",") && tokenAt(tokens, i + 2).isNumber()));
    if (!value.isNumber() || goesOn)
      fail(value, std::string("this ") + "xy"[axis] +
                      " is not a plain number; work out any expression first");
    if (walk.pending[axis] != nullptr) failUnpaired(walk);
    walk.pending[axis] = &value;
    if (walk.pending[1 - axis] == nullptr) return;
    add({walk.pending[0]->value, walk.pending[1]->value}, value);
    walk.pending = {};
    walk.last = &value;
    ++walk.holders;
  }

  [[noreturn]] void failUnpaired(const Walk& walk) const {
    const bool hasX = walk.pending[0] != nullptr;
    fail(*walk.pending[hasX ? 0 : 1], hasX ? "this x has no y" : "this y has no x");
  }

  // As in "offset: {x: 1, y: 2}" and "scale: 2".
  void checkIsNoTransform(Tokens tokens, std::ptrdiff_t value) const {
    const Token& key = tokenAt(tokens, value - 2);
    const std::optional<double> identity =
        tokenAt(tokens, value - 1).is(":") ? identityOfTransform(key.text) : std::nullopt;
    if (identity && (tokens[value].isGroup() || tokens[value].value != *identity))
      fail(key, quoted(key) + mayMovePoints);
  }

  void visitInner(Tokens tokens, std::ptrdiff_t i, Walk& walk, bool isTop) {
    const Token& inner = tokens[i];
    const Token& before = tokenAt(tokens, i - 1);
    const bool isCall = before.kind == Token::Kind::Word && !before.text.empty();
    const std::size_t count = points_.size();
    visit(inner, false, isCall ? before.text : "");
    if (points_.size() == count) {
      // shape.Set(vertices, 4) passes the array on.
      const bool passesOn = arrays_.contains(tokenAt(inner.inside, 0).text);
      const bool looksLikePair = std::ranges::count_if(inner.inside, [](const Token& token) {
                                   return token.is(",");
                                 }) == 1;
      if (!passesOn && (isCall || looksLikePair))
        otherCalls_.emplace_back(isCall ? before.text : "", &inner);
      return;
    }
    if (points_.size() == count + 1 && isTop) checkIsNoTransform(tokens, i);
    std::ptrdiff_t start = i - 1;
    while (tokenAt(tokens, start).kind == Token::Kind::Word && start >= 0) --start;
    const Token& next = tokenAt(tokens, i + 1);
    const Token& lead = tokenAt(tokens, start);
    const bool isBullet =
        lead.is("-*") &&
        (tokenAt(tokens, start - 1).line != lead.line || tokenAt(tokens, start - 1).is("-")) &&
        lead.text.data() + 1 != tokens[start + 1].text.data();
    // In YAML, "- -" starts a list inside a list.
    if (isBullet && count > 0 && tokenAt(tokens, start - 1).is("-") &&
        tokenAt(tokens, start - 1).line == lead.line)
      fail(inner, secondList);
    const bool goesOn = next.line == inner.line + std::ranges::count(inner.text, '\n') &&
                        (next.is(operators) || next.isNumber() ||
                         (next.is(".") && tokenAt(tokens, i + 3).isGroup()));
    if (goesOn || (lead.is(operators) && !isBullet))
      fail(inner, quoted(inner) + " is part of an expression; work it out first");
    if (points_.size() == count + 1) callees_.insert(isCall ? before.text : "");
    if (points_.size() > count + 1) walk.list = &inner;
    walk.callees[!isCall ? "" : before.text == "moveTo" ? "lineTo" : before.text].push_back(&inner);
    walk.last = &inner;
    ++walk.holders;
  }

  void finish(Tokens tokens, const Walk& walk, const std::vector<bool>& gives, bool isTop) {
    if (walk.pending[0] != nullptr || walk.pending[1] != nullptr) failUnpaired(walk);
    if (walk.list != nullptr && walk.holders > 1) fail(*walk.last, secondList);
    for (const Token* number : walk.loose) {
      // Other fields of a point, or of what holds the list: {id: 7, x: 1, y: 2}.
      const bool isField = number != tokens.data() && number[-1].is(":=") && !isTop &&
                           (walk.holders > 0 || columns_[0] != nullptr);
      if (!isField) strays_.push_back(number);
      if (isField && walk.list != nullptr) checkIsNoTransform(tokens, number - tokens.data());
    }
    if (walk.holders > 1) checkItems(tokens, gives, isTop);
    // Among the calls of vertex(), createCanvas(400, 400) is no point.
    const auto count = [](const auto& entry) { return entry.second.size(); };
    if (isTop && walk.callees.size() > 1 &&
        count(*std::ranges::max_element(walk.callees, {}, count)) > 1) {
      const Token& odd = *std::ranges::min_element(walk.callees, {}, count)->second.front();
      fail(odd, quoted(odd) + " is not written as the other points are; keep only the points");
    }
  }

  // Among points, an item that gives none is a point that cannot be read.
  void checkItems(Tokens tokens, const std::vector<bool>& gives, bool isTop) const {
    const bool statements =
        isTop || std::ranges::any_of(tokens, [](const Token& token) { return token.is(";"); });
    bool labels = false;
    std::array<const Token*, 2> firstOfKind{};  // Without an index, and with one.
    for (std::ptrdiff_t from = 0, to = 0; from < std::ssize(tokens);
         from = to + (tokenAt(tokens, to).is(",;") ? 1 : 0)) {
      to = from;
      while (to < std::ssize(tokens) && !tokens[to].is(statements ? ";" : ",") &&
             (!statements || tokens[to].line == tokens[from].line))
        ++to;
      const bool gave =
          std::find(gives.begin() + from, gives.begin() + to, true) != gives.begin() + to;
      const bool indexed = from + 1 < to && isIndex(tokens, from + 1);
      if (gave && firstOfKind[indexed ? 1 : 0] == nullptr)
        firstOfKind[indexed ? 1 : 0] = &tokens[from];
      // After A = (0, 0), a name that is set to anything but a number or a list is a point too.
      const bool labeled = to - from > 2 && tokens[from + 1].is("=") &&
                           !tokens[from + 2].isNumber() && !tokens[from + 2].text.starts_with('[');
      labels = labels || (gave && labeled);
      if (!gave && (!statements || indexed || (labels && labeled && tokens[from].text.size() <= 3)))
        fail(tokens[from],
             quoted(tokens[labeled && tokens[from + 2].isGroup() ? from + 2 : from]) + workItOut);
    }
    if (firstOfKind[0] != nullptr && firstOfKind[1] != nullptr)
      fail(*firstOfKind[0],
           "this pair is not an element of the array, as the others are; keep only the points");
  }

  void readColumns() {
    const Token& given = *columns_[columns_[0] != nullptr ? 0 : 1];
    if (columns_[0] == nullptr || columns_[1] == nullptr || !points_.empty())
      fail(given, "a list of x needs one list of y, and no other points");
    std::array<std::vector<double>, 2> values;
    for (const int axis : {0, 1}) {
      const std::optional<std::vector<double>> numbers = plainNumbers(columns_[axis]->inside);
      if (!numbers)
        fail(*columns_[axis],
             "this list has more than plain numbers; work out any expression first");
      values[axis] = *numbers;
    }
    if (values[0].size() != values[1].size())
      fail(*columns_[1], "there are " + std::to_string(values[0].size()) + " values of x, and " +
                             std::to_string(values[1].size()) + " of y");
    for (std::size_t i = 0; i < values[0].size(); ++i) add({values[0][i], values[1][i]}, given);
  }

  Origin origin_;
  std::vector<Vec2> points_;
  std::array<const Token*, 2> columns_{};
  std::set<std::string_view> callees_;  // That made points; "" for bare brackets.
  std::set<std::string_view> arrays_;
  std::vector<std::pair<std::string_view, const Token*>> otherCalls_;
  std::vector<const Token*> strays_;  // Harmless only if they count the points.
  bool keyed_ = false;
};

}  // namespace

PointList readCodePoints(std::string_view text, const Origin& origin) {
  return CodeReader(origin).read(tokenize(text, origin));
}

}  // namespace impulse
