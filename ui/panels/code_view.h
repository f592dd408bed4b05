#pragma once

#include <QTextEdit>
#include <map>

#include "lab/source/definitions.h"
#include "lab/source/listing.h"

namespace impulse {

class Theme;

/// Some of the engine's source, with some lines lit. The gutter has the compiled lines' numbers,
/// and names are links.
class CodeView : public QTextEdit {
  Q_OBJECT

 public:
  CodeView();

  void present(const SourceExcerpt& excerpt, CodeStyle style);
  const SourceExcerpt& shown() const { return shown_; }
  const Listing& listing() const { return listing_; }
  RowSpan litRows() const { return rowsOf(listing_, shown_.firstLit, shown_.lastLit); }

  /// The first and last lines of each paragraph that has a breakpoint.
  void markLines(std::vector<std::pair<int, int>> paragraphs);

 signals:
  void gutterClicked(int line);
  void nameClicked(const std::vector<const CodeDefinition*>& meanings, QPoint onScreen);

 protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  bool viewportEvent(QEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  static constexpr int leading = 5;

  int lineHeight() const { return fontPixels_ + leading; }
  int rowAt(QPoint point) const;
  /// The compiled line whose number is at the point, or 0.
  int gutterLineAt(QPoint point) const;
  /// Underlines the name at the point if it is a link, and returns where it leads.
  std::vector<const CodeDefinition*> pointAt(QPoint point);
  const Listing& listingFor(int columns);
  void fit(bool refill);
  void scrollToLit();

  SourceExcerpt shown_;
  CodeStyle style_ = CodeStyle::Plain;
  Listing listing_;
  std::vector<std::pair<int, int>> marked_;
  std::map<std::tuple<const SourceRegion*, CodeStyle, int>, Listing> listings_;  ///< By columns.
  int fontPixels_ = 10;
  int columns_ = listingColumns;
  const Theme* theme_ = nullptr;  ///< That the text was colored in.
};

}  // namespace impulse
