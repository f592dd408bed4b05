#include "lab/source/listing.h"

#include <algorithm>
#include <climits>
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
  Wrapper(CodeTokens& code, TokenRange range) : t_(code), range_(range) {}

  void run() {
    for (int i = range_.from + 1; i < range_.to; ++i) {
      if (std::exchange(t_.edit(i).breaks, 0) > 0)
        t_.edit(i).spaces = t_[i - 1].opens() || t_[i].closes() || t_[i].is(".") ? 0 : 1;
    }
    const int indent = t_[range_.from].spaces;
    place(range_.from, indent, {indent + 4}, 0);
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
    if (cost >= least_ || end > listingColumns) return;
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
    if (t_.headOf(i) >= 0) margins.back() = t_[range_.from].spaces + 2;
    breaks_.emplace_back(i + 1, margins.back());
    place(i + 1, margins.back(), margins,
          cost + 60 + price + 20 * static_cast<int>(margins.size()));
    breaks_.pop_back();
  }

  CodeTokens& t_;
  TokenRange range_;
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
  const bool afterLabel = last.is(":") && last.spaces == 0;
  return !last.isAny({";", "}", "else"}) && !t.opensBlock(i - 1) && t.headOf(i - 1) < 0 &&
         !afterLabel;
}

// Wraps anew each statement that the rules have changed.
void rewrap(CodeTokens& t, const SourceRegion& region) {
  for (int from = 0, to = 1; from < t.size(); from = to++) {
    if (t.opensBlock(from - 1) || t[from].is("}")) t.edit(from).breaks = 1;
    while (to < t.size() && (t[to].breaks == 0 || continuesStatement(t, to))) ++to;
    Listing rows;
    appendRows(t, {from, to}, rows);
    const auto isAsWritten = [&](const ListingRow& row) {
      return row.text.empty() || row.text == region.lines[row.firstLine - region.firstLine];
    };
    if (t[from].isComment() || std::ranges::all_of(rows, isAsWritten)) continue;
    const bool remark = t[to - 1].isComment();
    Wrapper(t, {from, remark ? to - 1 : to}).run();
    appendRows(t, {from, to}, rows);
    if (!remark || columnsOf(rows.back().text) <= listingColumns) continue;
    // A comment that no longer fits beside its statement goes above it.
    CodeToken comment = t[to - 1];
    t.erase(to - 1, to);
    comment.line = t[from].line;
    comment.spaces = t[from].spaces;
    comment.breaks = std::exchange(t.edit(from).breaks, 1);
    t.insert(from, comment);
  }
}

}  // namespace

Listing listingOf(const SourceRegion& region, CodeStyle style) {
  CodeTokens code(region.lines, region.firstLine);
  if (style == CodeStyle::Plain) {
    hideTracing(code);
    hideLanes(code);
    rewrap(code, region);
  }
  Listing rows;
  for (const std::string& line : region.preface) rows.push_back({line});
  appendRows(code, {0, code.size()}, rows);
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
