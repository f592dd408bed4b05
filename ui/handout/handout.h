#pragma once

#include "ui/canvas/canvas.h"
#include "ui/formula/typesetter.h"
#include "ui/handout/printout.h"
#include "ui/handout/sheets.h"
#include "ui/models/session.h"
#include "ui/panels/code_pane.h"

namespace impulse {

class ProseDocument;

/// Lays a printout out as a PDF of text and vectors, a page of a lesson at a time, so that its
/// caller can show progress and stop. Nothing is written until the last. Members throw
/// `InputError`.
class HandoutFile {
 public:
  HandoutFile(Printout printout, Typesetter& typesetter, std::string path);

  std::size_t done() const { return done_; }
  std::size_t count() const { return steps_.size(); }
  void addNext();
  /// What is on the disk, in words; empty if nothing is.
  QString saved() const;

 private:
  void addContents();
  void addTitle(const std::string& title, const std::string& summary);
  void addPage(const PrintedPage& page);
  std::unique_ptr<ProseDocument> documentOf(const Prose& prose);
  /// Of the items from the first on, as far as they keep with the next.
  double heightOfGroup(std::span<const PrintedItem> items);
  void addText(const PrintedItem& item);
  void addRoom(const PrintedItem& item);
  void paintCanvas(QPainter& painter, QSizeF size, double shrink);
  void paintSystem(QPainter& painter, QSizeF size);
  void addFigures();
  void addCode();

  Printout printout_;
  Typesetter& typesetter_;
  std::string path_;
  Sheets sheets_;
  Session session_;
  Canvas canvas_;
  CodePane code_;
  std::vector<std::function<void()>> steps_;
  std::size_t done_ = 0;
  const SourceRegion* printed_ = nullptr;
};

/// Throws `InputError` unless a handout can have that name.
void checkHandoutPath(const std::string& path);

/// "file:line: ..." for an author.
std::string describe(const Rewording& change);

}  // namespace impulse
