#include "lab/source/listing.h"

#include <algorithm>
#include <climits>
#include <map>
#include <utility>

#include "lab/source/plain_rules.h"

namespace impulse {
namespace {

// In characters: UTF-8's continuation bytes are 10xxxxxx.
int columnsOf(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

// Finds the cheapest line breaks for one statement, by branch and bound.
class Wrapper {
 public:
  Wrapper(CodeTokens& code, TokenRange range, int columns)
      : t_(code), range_(range), columns_(columns) {}

  // What cannot be made to fit is broken for the least width that will do.
  void run() {
    for (int i = range_.from + 1; i < range_.to; ++i) {
      if (std::exchange(t_.edit(i).breaks, 0) > 0)
        t_.edit(i).spaces = t_[i - 1].opens() || t_[i].closes() || t_[i].is(".") ? 0 : 1;
    }
    const int indent = t_[range_.from].spaces;
    for (; least_ == INT_MAX && columns_ <= listingColumns; columns_ += 2) {
      cheapest_.clear();
      place(range_.from, indent, {indent + 4}, 0);
    }
    for (const auto& [i, column] : best_) {
      t_.edit(i).breaks = 1;
      t_.edit(i).spaces = column;
    }
  }

 private:
  // Of a break before this token: less where the two sides are less tightly bound. −1 for none.
  int penalty(int i) const {
    const CodeToken& last = t_[i - 1];
    if (last.isAny({",", ";"}) || (t_.headOf(i - 1) >= 0 && !t_[i].is("{"))) return 0;
    if (last.assigns()) return 10;
    if (last.endsLabel()) return 0;
    if (last.is("(") || last.is("{")) return t_[i].closes() ? -1 : 70;
    if (t_[i].spaces == 0) return -1;
    if (t_[i].isAny({"?", ":"})) return 15;
    if (last.isAny({"&&", "||"})) return 20;
    if (last.isAny({"+", "-"})) return 25;
    return last.isAny({"*", "/", "<", ">", "<=", ">=", "==", "!="}) && !last.closes() ? 40 : -1;
  }

  // Token i starts at `column`. `margins` has where a new line would start, in each open bracket.
  void place(int i, int column, std::vector<int> margins, int cost) {
    const int end = column + columnsOf(t_[i].text);
    if (cost >= least_ || end > columns_) return;
    if (i + 1 == range_.to) {
      least_ = cost;
      best_ = breaks_;
      return;
    }
    const int next = end + t_[i + 1].spaces;
    const bool leads = t_[i].opens() || t_[i].assigns() || t_[i].is("return");
    if (t_[i].opens()) margins.push_back(next);
    if (t_[i].closes() && margins.size() > 1) margins.pop_back();
    if (leads && (t_[i].opens() || margins.size() == 1)) margins.back() = next;
    place(i + 1, next, margins, cost);

    const int price = penalty(i + 1);
    if (price < 0) return;
    const int indent = breaks_.empty() ? t_[range_.from].spaces : breaks_.back().second;
    if (leads) margins.back() = indent + 4;
    if (t_.headOf(i) >= 0 || t_[i].endsLabel()) margins.back() = t_[range_.from].spaces + 2;
    cost += 60 + price + 20 * static_cast<int>(margins.size());
    int& cheapest = cheapest_.try_emplace({i, margins}, INT_MAX).first->second;
    if (cost >= cheapest) return;
    cheapest = cost;
    breaks_.emplace_back(i + 1, margins.back());
    place(i + 1, margins.back(), margins, cost);
    breaks_.pop_back();
  }

  CodeTokens& t_;
  TokenRange range_;
  int columns_;
  /// The least cost at which a line has ended on a token, with those margins.
  std::map<std::pair<int, std::vector<int>>, int> cheapest_;
  std::vector<std::pair<int, int>> breaks_, best_;  ///< Tokens, and the columns they move to.
  int least_ = INT_MAX;
};

void appendRows(const CodeTokens& t, TokenRange range, Listing& rows) {
  for (int i = range.from; i < range.to; ++i) {
    const CodeToken& token = t[i];
    if (token.breaks > 1 && i > 0) rows.emplace_back();
    if (token.breaks > 0 || i == range.from) rows.push_back({.firstLine = token.line});
    ListingRow& row = rows.back();
    row.text.append(token.spaces, ' ');
    if (token.isName())
      row.names.push_back({columnsOf(row.text), columnsOf(token.text), token.line, token.byte});
    row.text += token.text;
    row.lastLine = std::max(row.lastLine, token.line);
  }
}

// Whether the line that starts here goes on with the statement on the line before.
bool continuesStatement(const CodeTokens& t, int i) {
  const CodeToken& last = t[i - 1];
  if (last.isComment() || t[i].isComment() || t[i].is("}") || t[i].breaks > 1) return false;
  if (last.is(">") && last.closes()) return !t[t.partner(i - 1) - 1].is("template");
  return !last.isAny({";", "}", "else"}) && !t.opensBlock(i - 1) && t.headOf(i - 1) < 0 &&
         !last.endsLabel();
}

// Wraps anew each statement that the rules have changed, or that is too wide.
void rewrap(CodeTokens& t, const SourceRegion& region, int columns) {
  for (int from = 0, to = 1; from < t.size(); from = to++) {
    if (t.opensBlock(from - 1) || t[from].is("}")) t.edit(from).breaks = 1;
    while (to < t.size() && (t[to].breaks == 0 || continuesStatement(t, to))) ++to;
    Listing rows;
    appendRows(t, {from, to}, rows);
    const auto isAsWritten = [&](const ListingRow& row) {
      return row.text.empty() || (row.text == region.lines[row.firstLine - region.firstLine] &&
                                  columnsOf(row.text) <= columns);
    };
    if (t[from].isComment() || std::ranges::all_of(rows, isAsWritten)) continue;
    const bool remark = t[to - 1].isComment();
    Wrapper(t, {from, remark ? to - 1 : to}, columns).run();
    appendRows(t, {from, to}, rows);
    if (!remark || columnsOf(rows.back().text) <= columns) continue;
    // A comment that no longer fits beside its statement goes above it.
    CodeToken comment = t[to - 1];
    t.erase(to - 1, to);
    comment.line = t[from].line;
    comment.spaces = t[from].spaces;
    comment.breaks = std::exchange(t.edit(from).breaks, 1);
    t.insert(from, comment);
  }
}

// How long the indent and the slashes of a comment's row are, with their space; 0 for other rows.
std::size_t commentLead(const std::string& text) {
  const std::size_t start = text.find_first_not_of(' ');
  if (start == std::string::npos || text.compare(start, 2, "//") != 0) return 0;
  return std::min(text.find(' ', start), text.size() - 1) + 1;
}

// Whether the next row goes on with the same sentence, and is no formula or table.
bool continuesSentence(const std::string& text, const std::string& next, std::size_t lead) {
  const auto isWord = [&](std::size_t at) { return next[at] >= 'a' && next[at] <= 'z'; };
  return !text.ends_with('.') && !text.ends_with(':') && next.size() > lead + 1 &&
         next.compare(0, lead, text, 0, lead) == 0 && isWord(lead) && isWord(lead + 1);
}

void wrapComments(Listing& rows, int columns) {
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const std::string text = row->text;
    const std::size_t lead = commentLead(text);
    if (lead == 0 || columnsOf(text) <= columns) continue;
    std::size_t gap = text.rfind(' ');
    while (gap > lead && columnsOf(text.substr(0, gap)) > columns) gap = text.rfind(' ', gap - 1);
    if (gap <= lead) continue;
    const std::string rest = text.substr(gap + 1);
    row->text.resize(gap);
    if (row + 1 != rows.end() && continuesSentence(text, row[1].text, lead)) {
      row[1].text.insert(lead, rest + " ");
    } else {
      row = rows.insert(row + 1, {text.substr(0, lead) + rest, row->firstLine, row->lastLine}) - 1;
    }
  }
}

}  // namespace

Listing listingOf(const SourceRegion& region, CodeStyle style, int columns) {
  columns = std::min(columns, listingColumns);
  CodeTokens code(region.lines, region.firstLine);
  if (style == CodeStyle::Plain) {
    hideTracing(code);
    hideLanes(code);
    rewrap(code, region, columns);
  }
  Listing rows;
  for (const std::string& line : region.preface) rows.push_back({line});
  appendRows(code, {0, code.size()}, rows);
  if (style == CodeStyle::Plain) wrapComments(rows, columns);
  return rows;
}

std::string textOf(const Listing& listing) {
  std::string text;
  for (const ListingRow& row : listing) text += (&row == listing.data() ? "" : "\n") + row.text;
  return text;
}

RowSpan rowsOf(const Listing& listing, int firstLine, int lastLine) {
  RowSpan span;
  if (lastLine < firstLine) return span;
  for (int row = 0; row < std::ssize(listing); ++row) {
    if (listing[row].firstLine == 0 || listing[row].firstLine > lastLine) continue;
    if (span.count() == 0 || listing[span.first].lastLine < firstLine) span.first = row;
    span.last = row;
  }
  return span;
}

}  // namespace impulse
