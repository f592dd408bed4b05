#include <set>

#include "lab/source/plain_rules.h"

namespace impulse {
namespace {

class TraceRemover {
 public:
  explicit TraceRemover(CodeTokens& code) : t_(code) {}

  void run() {
    for (int i = 0; i < t_.size(); ++i) {
      if (reportsAt(i))
        i = dropStatement(i, t_.statementEnd(i)) - 1;
      else if (t_.spell(i, {"trace", "."}) && t_[i + 3].is("("))
        cut(i + 1, t_.over(i + 3));
    }
    // From the last, since one such local may be made from another.
    for (int i = t_.size() - 1; i >= 0; --i) {
      if (isOnlyReported(i)) dropLocal(i);
    }
    for (int i = 0; i < t_.size(); ++i) {
      if (t_.spell(i, {"||", "trace", ".", "records"})) cut(i, i + 4);
      if (t_[i].isAny({"(", "["}) && t_.headOf(t_.partner(i)) < 0) dropArguments(i);
    }
  }

 private:
  bool startsStatement(int i) const {
    const int last = t_.before(i);
    return last < 0 || t_[last].isAny({";", "}", "else"}) || t_.opensBlock(last) ||
           t_.headOf(last) >= 0 || t_[last].endsLabel();
  }

  bool reportsAt(int i) const {
    if (t_[i].is("trace")) return t_[i + 1].isAny({"(", "."}) && startsStatement(i);
    const int open = t_[i + 1].is("constexpr") ? i + 2 : i + 1;
    if (!t_[i].is("if") || !t_.spell(open, {"(", "trace", ".", "records"})) return false;
    for (int k = open + 1; k < t_.partner(open); k = t_.over(k)) {
      if (t_[k].is("||")) return false;
    }
    return true;
  }

  // Whether it does more than give a value. A function that is handed the tracer does.
  bool acts(int from, int to) const {
    for (int i = from; i < to; ++i) {
      const bool namesField = t_[i - 2].is(".") && t_[i - 3].isAny({"{", ","});
      if ((t_[i].assigns() && !namesField) || t_[i].isAny({"++", "--", "exchange"}) ||
          (t_[i].is("trace") && t_[i - 1].is(",")))
        return true;
    }
    return false;
  }

  // With it goes an `if`, `else` or loop that had no other. Returns where the gap is.
  int dropStatement(int from, int to) {
    const int last = t_.before(from);
    const int next = t_.after(to - 1);
    if (t_[from].is("if") && t_[next].is("else")) {
      t_.edit(next + 1).breaks = 0;
      return cut(from, next + 1);
    }
    const bool braced = t_.opensBlock(last) && t_[next].is("}");
    const int owner = braced ? t_.before(last) : last;
    const int end = braced ? next + 1 : to;
    if (t_[owner].is("else")) return cut(owner, end);
    if (const int head = t_.headOf(owner); head >= 0) {
      const bool needed = t_[t_.after(end - 1)].is("else") ||
                          (t_[head].is("if") && !t_[head + 2].is("trace") && acts(head, owner));
      if (!needed) return dropStatement(head, end);
      if (!braced) {
        t_.insert(to, {CodeToken::Kind::Close, "}", t_[from].line});
        t_.insert(to, {CodeToken::Kind::Open, "{", t_[from].line, 0, 0, 1});
        t_.edit(from).breaks = 0;
        t_.edit(from).spaces = 1;
      }
    }
    const bool remark = t_[to].isComment() && t_[to].breaks == 0 && t_[from].breaks > 0;
    return cut(from, remark ? to + 1 : to);
  }

  int cut(int from, int to) {
    for (int i = from; i < to; ++i) {
      if (t_[i].isName()) reported_.insert(t_[i].text);
    }
    t_.erase(from, to);
    if (t_[from].isAny({")", ",", "]"}) && t_[from].breaks == 0) t_.edit(from).spaces = 0;
    return from;
  }

  bool isOnlyReported(int i) const {
    if (!reported_.contains(t_[i].text) || !t_[i + 1].isAny({"=", "{", ";"})) return false;
    const int start = t_.typeStart(i);
    if (start < 0 || !startsStatement(start) || !isInFunction(start)) return false;
    const int end = t_.statementEnd(start);
    for (int k = i; k < end; k = t_.over(k)) {
      if (t_[k].is(",")) return false;
    }
    for (int k = end, depth = 0; k < t_.size() && depth >= 0; ++k) {
      if (t_[k].is(t_[i].text) && !t_[k - 1].isAny({".", "->"})) return false;
      depth += t_[k].opens() ? 1 : t_[k].closes() ? -1 : 0;
    }
    return true;
  }

  bool isInFunction(int i) const {
    for (--i; i >= 0; i = (t_[i].closes() ? t_.partner(i) : i) - 1) {
      if (t_[i].opens()) return t_[i - 1].isAny({")", "]", "const", "else"});
    }
    return false;
  }

  void dropLocal(int name) {
    const int start = t_.typeStart(name);
    const int end = t_.statementEnd(start);
    const bool lambda = t_[name + 2].is("[");
    if (lambda || !acts(name + 2, end)) {
      dropStatement(start, end);
    } else if (t_[name + 1].is("=")) {
      t_.edit(name + 2).breaks = 0;
      cut(start, name + 2);
    }
  }

  void dropArguments(int open) {
    const std::vector<TokenRange> items = t_.items(open);
    for (int k = static_cast<int>(items.size()) - 1; k >= 0; --k) {
      const auto [from, to] = items[k];
      const bool parameter = t_[to - 1].is("trace") && t_[to - 2].isAny({"&", "&&"});
      if (!parameter && !t_[from].is("trace") && !t_.spell(from, {"Silent", "{", "}"})) continue;
      if (k > 0)
        cut(from - 1, to);
      else
        cut(from, t_[to].is(",") ? to + 1 : to);
    }
  }

  CodeTokens& t_;
  std::set<std::string> reported_;  ///< The names in what has gone.
};

}  // namespace

void hideTracing(CodeTokens& code) {
  TraceRemover(code).run();
}

}  // namespace impulse
