#pragma once

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>
#include <functional>

#include "course/lesson/prose.h"
#include "lab/activity/activity.h"
#include "ui/formula/typesetter.h"
#include "ui/lesson/prose_pictures.h"

namespace impulse {

class Theme;

/// For an insert whose formula has an error.
InputError formulaError(const Insert& insert, const Formula& formula);

/// Markdown laid out with its formulas, live numbers, links and pictures, for the screen or for
/// paper.
class ProseDocument {
 public:
  ProseDocument(Prose prose, Typesetter& typesetter, bool onScreen = true);

  const Prose& prose() const { return prose_; }
  /// With live numbers as they stand, and a blank for each formula.
  QString plainText() const { return document_.toPlainText(); }

  /// The same with each formula as its TeX, for a screen reader.
  QString spokenText() const;

  /// Follows the activity's numbers, the theme and the magnification. False if none has changed.
  /// A formula that cannot be drawn shows as its source; for paper, it throws `InputError`.
  bool update(const Activity& activity);
  /// False while a formula is blank, or has its old numbers, until a later `update`.
  bool isComplete() const { return awaited_.empty(); }
  double heightFor(double width) const;
  /// At the width last given: the heights at which a sheet of paper may end, from the top down.
  std::vector<double> breaks() const;
  /// At the width last given. `litLink` is an index of the prose's links.
  void paint(QPainter& painter, int litLink = none) const;
  /// Only what lies between two of its `breaks`.
  void paintBetween(QPainter& painter, double top, double bottom) const;

  /// An index of the prose's links, or `none`.
  int linkAt(QPointF point) const;
  bool hasFormulaAt(QPointF point) const;
  /// Why the formula there shows as its source, or what the picture there shows; or empty.
  QString problemAt(QPointF point) const;

 private:
  static constexpr int textPixels = 15;
  static constexpr double linePixels = 22;

  /// A formula, and the blank in the text that keeps its place.
  struct Placed {
    Formula formula;
    QString tex;
    int position;
    bool display;
  };

  void draw(QPainter& painter, QAbstractTextDocumentLayout::PaintContext context) const;
  void drawGrounds(QPainter& painter, const QRectF& clip) const;
  void build(const Activity& activity);
  void writeSource(QTextCursor& cursor, const QString& source, const InputError& problem) const;
  /// Leaves a mark for each insert that shows, and returns their indices.
  std::vector<std::size_t> setText();
  std::vector<QTextCursor> spansWhere(
      const std::function<bool(const QTextCharFormat&)>& holds) const;
  void styleBlocks();
  void styleTables();
  void styleSpans();
  void spaceLines();
  int linkOf(const QString& address) const;
  /// The start of its baseline, and its size in pixels to the em.
  std::pair<QPointF, double> placeOf(const Placed& placed) const;

  Prose prose_;
  Typesetter& typesetter_;
  bool onScreen_;
  std::vector<std::size_t> awaited_;               ///< The inserts that MathJax has yet to do.
  std::vector<std::vector<std::string>> numbers_;  ///< Of each insert.
  const Theme* theme_ = nullptr;                   ///< That the document was built in.
  double scale_ = 1;
  double overhang_ = 0;          ///< Of a formula, below the last line.
  std::vector<Formula> latest_;  ///< Of each insert. It stands in until the next is ready.
  std::vector<Placed> formulas_;
  mutable QTextDocument document_;
  mutable ProsePictures pictures_;
};

}  // namespace impulse
