#include "ui/formula/typesetter.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>

#include "ui/formula/mathjax_worker.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr double digitWidth = 500;

// The characters of a number, with their widths in TeX's font; `alphabetTex` has them in order.
constexpr std::string_view alphabet = "0123456789.-()xi?";
constexpr double widths[] = {500, 500, 500, 500, 500, 500, 500,  500, 500,
                             500, 278, 778, 389, 389, 778, 1000, 472};
constexpr auto alphabetTex = R"(0123456789{.}{-}{(}{)}{\times}{\infty}{?})";

QStringList piecesOf(const std::string& tex) {
  static const QRegularExpression mark(R"((?<!\\)#)");
  return toQt(tex).split(mark);
}

// Each slot is a zero, padded to the width asked for.
QString withSlots(const QStringList& pieces, const std::vector<double>& slotWidths = {}) {
  QString tex = pieces.front();
  for (qsizetype i = 1; i < pieces.size(); ++i) {
    const double padding = slotWidths.empty() ? 0 : slotWidths[i - 1] - digitWidth;
    const QString space =
        padding > 0 ? QString("\\hspace{%1em}").arg(padding / Formula::em, 0, 'f', 3) : "";
    tex += QString("\\class{slot%1}{0%2}").arg(i - 1).arg(space) + pieces[i];
  }
  return tex;
}

bool needsBrackets(const std::string& number, const QString& before, const QString& after) {
  static const QRegularExpression operatorAtEnd(R"(([-+/]|\\cdot|\\times)\s*(\\[a-z]+\{)?\s*$)");
  static const QRegularExpression powerAtStart(R"(^\}?\^)");
  const bool raised = after.contains(powerAtStart);
  if (number.find('e') != std::string::npos && (raised || before.trimmed().endsWith('/')))
    return true;
  return number.starts_with('-') && (raised || before.contains(operatorAtEnd));
}

}  // namespace

Typesetter::Typesetter() : worker_(std::make_unique<MathJaxWorker>()) {
  prefetch(alphabetTex, false);
}

Typesetter::~Typesetter() = default;

void Typesetter::prefetch(const std::string& tex, bool display) {
  worker_->prefetch({withSlots(piecesOf(tex)), display});
}

void Typesetter::forgetTimeouts() {
  worker_->forgetTimeouts();
}

// In a glyph's own coordinates: y up, from the origin of the first character.
Formula Typesetter::numberOutlines(const std::string& number, bool bracketed) {
  const Formula& font = worker_->get({alphabetTex, false});
  Formula run;
  const auto write = [&](std::string_view text, double scale = 1, double rise = 0) {
    for (const char c : text) {
      const std::size_t index = alphabet.find(c);
      if (index >= font.glyphs.size()) continue;
      run.glyphs.push_back(
          {font.glyphs[index].outline, QTransform(scale, 0, 0, scale, run.width, rise), {}});
      run.width += scale * widths[index];
    }
  };
  const std::size_t e = number.find('e');
  if (bracketed) write("(");
  write(number == "nan" ? "?" : number.substr(0, e));  // Of "inf", only the "i" has a glyph.
  if (e != std::string::npos) {
    write("x10");
    write(number.substr(e + 1), 0.707, 363);
  }
  if (bracketed) write(")");
  return run;
}

Formula Typesetter::typeset(const std::string& tex, bool display,
                            const std::vector<std::string>& numbers) {
  return *assemble(tex, display, numbers, true);
}

std::optional<Formula> Typesetter::typesetIfReady(const std::string& tex, bool display,
                                                  const std::vector<std::string>& numbers) {
  return assemble(tex, display, numbers, !hurried_);
}

std::optional<Formula> Typesetter::assemble(const std::string& tex, bool display,
                                            const std::vector<std::string>& numbers, bool waits) {
  const QStringList pieces = piecesOf(tex);
  const auto isLate = [&](const MathJaxWorker::Request& request) {
    return !waits && !worker_->isReady(request);
  };
  if (isLate({withSlots(pieces), display}) || (pieces.size() > 1 && isLate({alphabetTex, false})))
    return std::nullopt;
  Formula formula = worker_->get({withSlots(pieces), display});
  if (!formula.error.isEmpty()) return formula;
  const std::size_t count = pieces.size() - 1;
  if (formula.numberSlots.lower_bound(count) != formula.numberSlots.end())
    return Formula::refused("the classes named slot are kept for live numbers");

  std::vector<Formula> runs(count);
  std::vector<double> kept(count, digitWidth);
  for (std::size_t i = 0; i < count; ++i) {
    const std::string number = i < numbers.size() ? numbers[i] : "nan";
    const auto piece = static_cast<qsizetype>(i);
    runs[i] = numberOutlines(number, needsBrackets(number, pieces[piece], pieces[piece + 1]));
    const auto slot = formula.numberSlots.find(i);
    if (slot == formula.numberSlots.end() || slot->second.boxed)
      kept[i] = std::max(runs[i].width, digitWidth);
  }
  // Only a boxed slot needs MathJax to know its width; any other just pushes the rest along.
  if (isLate({withSlots(pieces, kept), display})) return std::nullopt;
  formula = worker_->get({withSlots(pieces, kept), display});

  std::vector<Formula::Glyph> digits;
  for (const auto& [i, slot] : formula.numberSlots) {
    for (const Formula::Glyph& glyph : runs[i].glyphs)
      digits.push_back({glyph.outline, glyph.transform * slot.transform, slot.role});
    if (slot.boxed) continue;
    const QTransform push = QTransform::fromTranslate(runs[i].width - kept[i], 0);
    for (Formula::Glyph& glyph : std::span(formula.glyphs).subspan(slot.glyphsBefore))
      glyph.transform *= push;
    for (auto& [later, other] : formula.numberSlots) {
      if (later > i) other.transform *= push;
    }
    formula.width += push.dx();
  }
  formula.glyphs.insert(formula.glyphs.end(), digits.begin(), digits.end());
  return formula;
}

}  // namespace impulse
