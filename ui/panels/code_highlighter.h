#pragma once

#include <QSyntaxHighlighter>

namespace impulse {

/// Colors the small part of C++ that the engine is written in, or JavaScript. Calls to the tracer
/// are faded: they report the algorithm and are no part of it.
class CodeHighlighter final : public QSyntaxHighlighter {
 public:
  enum class Language { Cpp, JavaScript };

  CodeHighlighter(QTextDocument* document, Language language)
      : QSyntaxHighlighter(document), language_(language) {}

 private:
  void highlightBlock(const QString& text) override;
  void highlightWords(const QString& text);
  void highlightStringsAndComments(const QString& text);

  Language language_;
};

}  // namespace impulse
