#include "lab/explain/plain_math.h"

#include <QRegularExpression>

namespace impulse {

std::string plainMath(const MathLine& line) {
  // Each is applied until it no longer matches, so groups open from the inside out.
  static const std::vector<std::pair<QRegularExpression, QString>> rules = [] {
    const std::pair<const char*, const char*> table[] = {
        {R"(\\Sigma)", "Σ"},
        {R"(\\beta)", "β"},
        {R"(\\gamma)", "γ"},
        {R"(\\lambda)", "λ"},
        {R"(\\mu)", "μ"},
        {R"(\\omega)", "ω"},
        {R"(\\theta)", "θ"},
        {R"(\\pi)", "π"},
        {R"(\\tau)", "τ"},
        {R"(\\varphi)", "φ"},
        {R"(\\zeta)", "ζ"},
        {R"(\\cdot)", "·"},
        {R"(\\times)", "×"},
        {R"(\\iff)", "⇔"},
        {R"(\\leftarrow)", "←"},
        {R"(\\le\b)", "≤"},
        {R"(\\lvert | \\rvert)", "|"},
        {R"( \\q?quad )", ", "},
        {R"(\\[, ])", " "},
        {R"(\\(min|max|sin|cos|tan))", R"(\1)"},
        {R"(\\frac\{([^{} ]*)\}\{)", R"(\1\over{)"},
        {R"(\\frac\{([^{}]*)\}\{)", R"((\1)\over{)"},
        {R"(\\over\{([^{} ]*|\|[^{}]*\|)\})", R"(/\1)"},
        {R"(\\over\{([^{}]*)\})", R"(/(\1))"},
        {R"(\\sqrt\{([^{}]*)\})", R"(√(\1))"},
        {R"(\^\{-1\})", "⁻¹"},
        {R"(\^\\mathsf\{T\})", "ᵀ"},
        {R"(\^2)", "²"},
        // A color or a font, or a group that belongs to none of the above.
        {R"((?:\\(?!frac|over|sqrt)[a-z]+|(?<![a-z}]))\{([^{}]*)\})", R"(\1)"},
        {"  ", " "}};
    std::vector<std::pair<QRegularExpression, QString>> all;
    for (const auto& [pattern, replacement] : table)
      all.emplace_back(QRegularExpression(pattern), replacement);
    return all;
  }();

  QString text = QString::fromStdString(line.tex);
  for (QString before; before != text;) {
    before = text;
    for (const auto& [pattern, replacement] : rules) text.replace(pattern, replacement);
  }
  for (const double number : line.numbers) {
    if (const qsizetype slot = text.indexOf('#'); slot >= 0)
      text.replace(slot, 1, QString::fromStdString(Word(number).text));
  }
  return text.toStdString();
}

}  // namespace impulse
