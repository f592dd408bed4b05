#include "course/lesson/paper.h"

#include <QRegularExpression>
#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace impulse {
namespace {

// In a line's letters, these stand for what patterns must not look into, and for a key in bold.
constexpr QChar wholeMark(0xfffc);
constexpr QChar keyMark(0x2328);

// A paragraph as a string to match patterns in, which remembers where each letter came from.
struct Letters {
  struct Source {
    std::vector<const Markup*> around;  ///< Emphasis and links, the outermost first.
    const Markup* leaf;
    int line;
  };

  QString text;
  std::vector<const Source*> sources;

  Letters mid(qsizetype from, qsizetype to) const {
    return {text.mid(from, to - from), {sources.begin() + from, sources.begin() + to}};
  }
  void append(const Letters& more) {
    text += more.text;
    sources.insert(sources.end(), more.sources.begin(), more.sources.end());
  }
  bool has(const QRegularExpression& pattern) const { return text.contains(pattern); }

  /// A capital at the start of a match is kept.
  void replace(const QRegularExpression& pattern, const QString& words) {
    Letters result;
    qsizetype done = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
      const QRegularExpressionMatch match = matches.next();
      const qsizetype start = match.capturedStart();
      Letters put{words, std::vector(words.size(), sources[start])};
      if (text[start].isUpper()) put.capitalize();
      result.append(mid(done, start));
      result.append(put);
      done = match.capturedEnd();
    }
    result.append(mid(done, text.size()));
    *this = std::move(result);
  }
  void capitalize() {
    // Not a symbol, such as ω.
    if (!text.isEmpty() && text[0].unicode() < 128) text[0] = text[0].toUpper();
  }
};

// KEY is a key's name, and PRESS is that with its verb.
QRegularExpression phrase(QString text) {
  text.replace(
          "PRESS",
          R"((?:\b[Pp]ress(?:ing)?|\b[Hh]it) (?:the )?(?:KEY|[A-Z](?=[.,:;]|$| (?:to|and|or|for|key|again)\b))(?: key)?)")
      .replace(
          "KEY",
          R"((?:⌨|[←→]|(?:Space|Home|End|Enter|Return|Esc|Tab|F\d\d?|(?:Ctrl|Shift|Alt)\+\w+)\b))")
      .replace(' ', R"(\s)");
  return QRegularExpression(text);
}

const QRegularExpression& windowTalk() {
  static const QRegularExpression talk = phrase(
      QStringList{R"(PRESS|\bPress [A-Z][a-z]|⌨|›|\b(?:Ctrl|Shift|Alt)\+)",
                  // As an order, and not as a sound.
                  R"((?:^|\b(?:and|or|[Tt]hen|[Nn]ow|can) |, |\()(?i:(?:right-|double-)?click)\b)",
                  R"(\b[Tt]he (?:arrow|[A-Z]\w*) (?:keys?|tab|button|menu)\b)",
                  R"(\b(?:keyboard|buttons|toolbar|scrubber)\b)"}
          .join('|'));
  return talk;
}

// Words that keep the sense of a sentence, whatever else is in it.
void reword(Letters& sentence) {
  static const std::pair<QRegularExpression, QString> rules[] = {
      {phrase(R"(\b[Tt]he inspector(?=['’]s))"), "the engine"},
      {phrase(
           R"(\b[Tt]he (?:inspector|(?:(?:[A-Z]\w+|code|side) )?(?:panel|pane)(?: on the right)?)\b)"),
       "the program"},
      {phrase(R"((?<=\bcode) on the right\b)"), ""},
      {phrase(R"(^Step (?:on|back) with KEY\.$)"), ""},
      {phrase(R"(\b[Tt]he left chart\b)"), "the first chart"},
      {phrase(R"(\b[Tt]he right chart\b)"), "the last chart"},
      {phrase(R"(\b[Tt]his window\b)"), "the program"},
      {phrase(R"(\b[Dd]rag the timeline\b)"), "go"},
      {phrase(R"( with KEY(?: (?:and|or) KEY)?)"), ""},
      {phrase(
           R"(\b[Cc]lick (?:along |on )?(?=(?:the|a) (?:chart|bar)s? to (?:see|compare|follow)\b))"),
       "look at "},
      {phrase(
           R"(^(?:Now |Then )?(?=[Pp]ress (?:→|⌨))PRESS(?: again| once)? (?:to|and) (?!again|pause|play|rewind|step|run|go (?:back|impulse)))"),
       "next, "},
      {phrase(R"(^(?:Now |Then )?(?=[Pp]ress (?:→|⌨))PRESS for (?!the (?:next|first)))"),
       "next comes "}};
  for (const auto& [from, to] : rules) sentence.replace(from, to);
}

// For a clause that has to stay.
void rewordKeys(Letters& clause) {
  static const std::pair<QRegularExpression, QString> rules[] = {
      {phrase(R"(\b[Pp]ress ←)"), "step back"},
      {phrase(R"(PRESS(?: (?:and|or) KEY)?)"), "step on"},
      {phrase(R"(\b[Cc]lick(?: on| along)?\b)"), "pick"}};
  for (const auto& [from, to] : rules) clause.replace(from, to);
}

bool carriesPhysics(const Letters& clause) {
  static const QRegularExpression number(R"((?<![\w+])\d)");
  return clause.has(number) || clause.text.contains(wholeMark) ||
         std::ranges::any_of(clause.sources, [](const Letters::Source* source) {
           return std::ranges::count(source->around, Markup::Kind::Link, &Markup::kind) > 0;
         });
}

// An order such as "press Space" goes, and the clauses beside it stay. After any other talk of the
// window they would make no sense.
Letters withoutWindowTalk(const Letters& sentence) {
  static const QRegularExpression joint =
      phrase(R"([:;] |, (?:and|or|then) (?:then )?|, (?=click ))");
  static const QRegularExpression order = phrase(R"(^(?:Now |Then )?(?:[Pp]ress|[Cc]lick)\b)");
  static const QRegularExpression ending(R"([.!?]+[)”"]*$)");
  const qsizetype end = sentence.has(ending) ? sentence.text.indexOf(ending) : sentence.text.size();
  Letters kept;
  Letters before;
  bool afterTalk = false;
  for (qsizetype start = 0; start < end;) {
    const QRegularExpressionMatch next = joint.match(sentence.text, start);
    const bool joined = next.hasMatch() && next.capturedEnd() < end;
    Letters clause = sentence.mid(start, joined ? next.capturedStart() : end);
    // As the second in "press → to go on, and ← to return", or "…, or I to skip".
    static const QRegularExpression bareKey = phrase(R"(^(?:KEY|[A-Z] to\b))");
    const bool namesKey = start > 0 && clause.has(bareKey);
    const bool talks = clause.has(windowTalk()) || namesKey;
    if (talks && !clause.has(order) && !namesKey && !carriesPhysics(sentence)) return {};
    if (talks && carriesPhysics(clause)) rewordKeys(clause);
    if (!talks || carriesPhysics(clause)) {
      if (!kept.text.isEmpty()) kept.append(before);
      if (kept.text.isEmpty() && afterTalk) clause.capitalize();
      kept.append(clause);
    }
    afterTalk = afterTalk || talks;
    if (joined) before = sentence.mid(next.capturedStart(), next.capturedEnd());
    start = joined ? next.capturedEnd() : end;
  }
  if (!kept.text.isEmpty()) kept.append(sentence.mid(end, sentence.text.size()));
  return kept;
}

class PaperEditor {
  using Kind = Markup::Kind;

 public:
  PaperEditor(const Prose& prose, std::vector<Rewording>* changes)
      : prose_(prose),
        changes_(changes),
        line_(prose.origin.line),
        closingsLeft_(QString::fromStdString(prose.source).count("-->")) {}

  void editBlocks(std::vector<Markup>& blocks) {
    for (Markup& block : blocks) {
      if (block.children.empty()) continue;
      if (block.children.front().isBlock()) {
        editBlocks(block.children);
      } else {
        // A table of keys would be left with holes, and a heading is no sentence.
        block.children = editLine(block.children, block.kind == Kind::Paragraph);
      }
    }
    std::erase_if(blocks, [](const Markup& block) {
      return block.children.empty() && block.kind != Kind::Listing && block.kind != Kind::Rule &&
             block.kind != Kind::Cell && block.kind != Kind::HeadCell;
    });
  }

 private:
  std::vector<Markup> editLine(const std::vector<Markup>& nodes, bool bySentence) {
    static const QRegularExpression gap(R"((?<=[.!?]|[.!?][)”"])\s+(?![a-z])|\s+$)");
    Letters all;
    flatten(nodes, {}, all);
    all = withoutComments(all);
    if (!bySentence) return rebuilt(all);
    Letters kept;
    Letters space;
    for (qsizetype start = 0; start < all.text.size();) {
      const QRegularExpressionMatch next = gap.match(all.text, start);
      const qsizetype end = next.hasMatch() ? next.capturedStart() : all.text.size();
      if (const Letters sentence = edited(all.mid(start, end)); !sentence.text.isEmpty()) {
        if (!kept.text.isEmpty()) kept.append(space);
        kept.append(sentence);
      }
      start = next.hasMatch() ? next.capturedEnd() : end;
      space = all.mid(end, start);
    }
    return rebuilt(kept);
  }

  // An author's note between "<!--" and "-->" may be an answer. It may span paragraphs.
  Letters withoutComments(const Letters& all) {
    Letters kept;
    for (qsizetype start = 0; start < all.text.size();) {
      if (!inComment_ && closingsLeft_ == 0) {
        kept.append(all.mid(start, all.text.size()));
        break;
      }
      const QString mark = inComment_ ? "-->" : "<!--";
      const qsizetype found = all.text.indexOf(mark, start);
      if (!inComment_) kept.append(all.mid(start, found < 0 ? all.text.size() : found));
      if (found < 0) break;
      closingsLeft_ -= inComment_ ? 1 : 0;
      inComment_ = !inComment_;
      start = found + mark.size();
    }
    return kept;
  }

  Letters edited(const Letters& written) {
    Letters sentence = written;
    reword(sentence);
    if (sentence.has(windowTalk()) || sentence.text != written.text)
      sentence = withoutWindowTalk(sentence);
    if (changes_ != nullptr && sentence.text != written.text)
      changes_->push_back({prose_.origin.at(written.sources.front()->line),
                           wordsOf(rebuilt(written), prose_), wordsOf(rebuilt(sentence), prose_)});
    return sentence;
  }

  void flatten(const std::vector<Markup>& nodes, const std::vector<const Markup*>& around,
               Letters& all) {
    static const QRegularExpression key =
        phrase(R"(^(?:[←→]|Space|Home|End|F\d\d?|(?:Ctrl|Shift|Alt)\+\S+)$)");
    const auto add = [&](const Markup& leaf, const QString& text) {
      sources_.push_back(std::make_unique<Letters::Source>(Letters::Source{around, &leaf, line_}));
      all.append({text, std::vector<const Letters::Source*>(text.size(), sources_.back().get())});
    };
    for (const Markup& node : nodes) {
      if (node.kind == Kind::InWindow) continue;
      if (node.kind == Kind::Text) {
        line_ = node.line;
        for (const QString& line : QString::fromStdString(node.text).split('\n')) {
          add(node, line_ == node.line ? line : '\n' + line);
          ++line_;
        }
        --line_;
      } else if (node.kind == Kind::Strong &&
                 QString::fromStdString(wordsOf(node.children, prose_)).contains(key)) {
        const QString name = QString::fromStdString(wordsOf(node.children, prose_));
        add(node, name == "←" && all.text.endsWith("ress ") ? name : QString(keyMark));
      } else if (node.kind == Kind::Emphasis || node.kind == Kind::Strong ||
                 node.kind == Kind::Link) {
        std::vector<const Markup*> inner = around;
        inner.push_back(&node);
        flatten(node.children, inner, all);
      } else {
        add(node, node.kind == Kind::Break ? QChar('\n') : wholeMark);
      }
    }
  }

  static std::vector<Markup> rebuilt(const Letters& letters, std::size_t depth = 0) {
    const auto ownerOf = [&](qsizetype i) {
      const Letters::Source& source = *letters.sources[i];
      return depth < source.around.size() ? source.around[depth] : source.leaf;
    };
    std::vector<Markup> nodes;
    for (qsizetype start = 0, end = 0; start < letters.text.size(); start = end) {
      const Markup& owner = *ownerOf(start);
      while (end < letters.text.size() && ownerOf(end) == &owner) ++end;
      const Letters run = letters.mid(start, end);
      if (depth < run.sources.front()->around.size()) {
        nodes.push_back({owner.kind, "", owner.number, 0, rebuilt(run, depth + 1)});
      } else if (owner.kind == Kind::Text) {
        nodes.push_back({Kind::Text, run.text.toStdString(), 0, owner.line});
      } else {
        nodes.push_back(owner);
        if (owner.kind == Kind::OnPaper) nodes.back().kind = Kind::Always;
      }
    }
    return nodes;
  }

  const Prose& prose_;
  std::vector<Rewording>* changes_;
  int line_;
  qsizetype closingsLeft_;
  bool inComment_ = false;
  std::vector<std::unique_ptr<Letters::Source>> sources_;
};

}  // namespace

Prose onPaper(Prose prose, std::vector<Rewording>* changes) {
  PaperEditor(prose, changes).editBlocks(prose.blocks);
  return prose;
}

}  // namespace impulse
