#pragma once

#include <QWidget>
#include <functional>

#include "lab/source/source_index.h"

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace impulse {

class CodeView;
class ScriptEditor;
struct CodeDefinition;
struct Exercise;

/// Code under a header, from which the reader can follow names to their definitions and come back.
class CodeBrowser : public QWidget {
  Q_OBJECT

 public:
  /// Shows it in place of any definition.
  void present(const SourceExcerpt& excerpt);
  const SourceExcerpt& shown() const { return trail_.back().excerpt; }
  using ExercisesFor = std::function<std::vector<const Exercise*>(const std::string& region)>;
  /// Adds a JavaScript tab, for each region that has exercises.
  void offerSolutions(ExercisesFor exercisesFor);

 protected:
  CodeBrowser();

  /// The same, but the reader stays in a definition that was reached from this very excerpt.
  void follow(const SourceExcerpt& excerpt);
  CodeView& view() { return *view_; }
  /// Back to the engine's own source.
  void hideSolution();
  void addToHeader(QWidget* widget);
  void mousePressEvent(QMouseEvent* event) override;

 signals:
  void shownChanged();
  void solutionShown(const std::string& name);

 private:
  struct Visit {
    SourceExcerpt excerpt;
    int scroll = 0;  ///< When the reader left it.
  };

  void offer(const std::vector<const CodeDefinition*>& meanings, QPoint onScreen);
  void visit(const CodeDefinition& definition);
  void goBack();
  void showSolutions();
  void showLast();

  std::vector<Visit> trail_{1};
  CodeView* view_;
  QHBoxLayout* header_;
  QToolButton* back_;
  QLabel* file_;
  QToolButton* compiled_;
  QToolButton* inScript_;
  ScriptEditor* script_;
  ExercisesFor exercisesFor_;
  std::string solutions_;  ///< That `script_` has on show.
};

/// A checkable button that is one of a row of tabs.
QToolButton* tabButton(const QString& text, const QString& name);

}  // namespace impulse
