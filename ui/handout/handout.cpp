#include "ui/handout/handout.h"

#include <QFileInfo>
#include <algorithm>

#include "formats/text/files.h"
#include "lab/explain/explanation.h"
#include "lab/source/listing.h"
#include "ui/charts/figure_source.h"
#include "ui/export/figure_export.h"
#include "ui/lesson/prose_document.h"
#include "ui/panels/system_panel.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr double figureHeight = 290;
constexpr double chartHeight = 170;
constexpr std::size_t chartsInARow = 3;
// What shares a row is drawn larger and shrunk, so that its labels find room.
constexpr double besideShrink = 0.85;
constexpr double marginWidth = 90;
constexpr double roomHeight = 40;

double indentOf(const PrintedItem& item) {
  return item.label.empty() ? 0 : marginWidth;
}

double heightBeside(std::size_t charts) {
  return std::max(figureHeight, chartHeight * static_cast<double>(std::min(charts, chartsInARow)));
}

}  // namespace

void checkHandoutPath(const std::string& path) {
  if (QFileInfo(toQt(path)).suffix().toLower() != "pdf")
    throw InputError(Origin(path), "a handout is a PDF; end the name in .pdf");
}

std::string describe(const Rewording& change) {
  return change.origin.say(change.to.empty()
                               ? "on paper, " + named(change.from) + " is left out"
                               : "on paper, " + named(change.from) + " reads " + named(change.to));
}

HandoutFile::HandoutFile(Printout printout, Typesetter& typesetter, std::string path)
    : printout_(std::move(printout)),
      typesetter_(typesetter),
      path_(std::move(path)),
      sheets_(printout_.title),
      canvas_(session_.model, session_.player, session_.selection, session_.editor, nullptr),
      code_(session_.model, session_.player, session_.debugger) {
  typesetter.forgetTimeouts();
  const bool ofCourse = printout_.lessons.size() > 1;
  if (ofCourse) steps_.emplace_back([this] { addContents(); });
  for (const PrintedLesson& lesson : printout_.lessons) {
    steps_.emplace_back([this, &lesson] {
      addTitle(lesson.title, lesson.summary);
      if (lesson.asksToMove)
        sheets_.write(
            "Where the text says to drag or change something, sketch what you expect. "
            "Then try it in Impulse Lab.",
            textFont(13), "muted");
    });
    for (const PrintedPage& page : lesson.pages) {
      steps_.emplace_back([this, &page, &lesson] {
        // A prediction ends its sheet, since the next page may give the answer away.
        if (page.number > 1 && lesson.pages[page.number - 2].asks) sheets_.turn();
        addPage(page);
      });
    }
  }
  // After all the lessons, so that they can be kept back.
  for (const PrintedLesson& lesson : printout_.lessons) {
    if (lesson.answers.empty()) continue;
    steps_.emplace_back(
        [this, title = ofCourse ? "Answers: " + lesson.title : "Answers"] { addTitle(title, ""); });
    for (const PrintedPage& page : lesson.answers)
      steps_.emplace_back([this, &page] { addPage(page); });
  }
}

void HandoutFile::addNext() {
  const Theme::ForPaper paper;
  const CopyableText copyable;
  steps_[done_]();
  if (done_ + 1 == count()) saveFile(path_, sheets_.finish().toStdString());
  ++done_;
}

QString HandoutFile::saved() const {
  return done_ == count() ? toQt(path_) : QString();
}

void HandoutFile::addContents() {
  addTitle(printout_.title, printout_.summary);
  for (const PrintedLesson& lesson : printout_.lessons) {
    sheets_.add(28, [&](QPainter& painter) {
      const auto line = [&](const std::string& text, const QFont& font, const char* color, int y) {
        painter.setFont(font);
        painter.setPen(Theme::light()[color]);
        painter.drawText(
            0, y, painter.fontMetrics().elidedText(toQt(text), Qt::ElideRight, sheets_.width()));
      };
      line(lesson.title, textFont(14, QFont::DemiBold), "ink", 16);
      line(lesson.summary, textFont(12), "muted", 31);
    });
  }
}

void HandoutFile::addTitle(const std::string& title, const std::string& summary) {
  sheets_.turn();
  if (printout_.lessons.size() > 1) sheets_.setFooter(title);
  printed_ = nullptr;
  sheets_.write(title, textFont(32, QFont::Bold), "ink");
  sheets_.write(summary, textFont(16), "muted");
}

void HandoutFile::addPage(const PrintedPage& page) {
  using Kind = PrintedItem::Kind;
  for (const PrintedPart& part : page.parts) {
    session_.open(part.workspace);
    if (&part == page.parts.data()) {
      const bool drawn = !part.items.empty() && part.items.front().kind == Kind::Figures;
      const std::size_t charts = part.workspace.view.locked ? 0 : part.workspace.charts.size();
      sheets_.keepTogether(60 + (drawn ? heightBeside(charts) + (page.asks ? 240 : 0) : 100));
      sheets_.write(std::to_string(page.number) + "  " + page.title, textFont(20, QFont::DemiBold),
                    "ink", 14);
    }
    for (std::size_t i = 0; i < part.items.size(); ++i) {
      const PrintedItem& item = part.items[i];
      if (item.keepsWithNext) sheets_.keepTogether(heightOfGroup(std::span(part.items).subspan(i)));
      switch (item.kind) {
        case Kind::Text: addText(item); break;
        case Kind::Note: sheets_.write(item.text.source, textFont(13), "muted"); break;
        case Kind::Figures: addFigures(); break;
        case Kind::Code: addCode(); break;
        case Kind::Room: addRoom(item); break;
      }
    }
  }
}

std::unique_ptr<ProseDocument> HandoutFile::documentOf(const Prose& prose) {
  auto document = std::make_unique<ProseDocument>(prose, typesetter_, false);
  document->update(session_.model.activity());
  return document;
}

double HandoutFile::heightOfGroup(std::span<const PrintedItem> items) {
  double height = 0;
  for (const PrintedItem& item : items) {
    height +=
        Sheets::gap + (item.kind == PrintedItem::Kind::Room
                           ? roomHeight
                           : documentOf(item.text)->heightFor(sheets_.width() - indentOf(item)));
    if (!item.keepsWithNext) break;
  }
  return height < sheets_.room() ? height : 0;
}

// Each sheet takes as many of its paragraphs and rows as fit.
void HandoutFile::addText(const PrintedItem& item) {
  const std::unique_ptr<ProseDocument> document = documentOf(item.text);
  const double height = document->heightFor(sheets_.width() - indentOf(item));
  std::vector<double> ends = document->breaks();
  ends.push_back(height);
  for (double top = 0; top < height;) {
    const auto first = std::ranges::upper_bound(ends, top + 1);
    if (first == ends.end()) break;
    sheets_.keepTogether(*first - top);
    const auto beyond = std::upper_bound(first, ends.end(), top + sheets_.roomLeft());
    const double bottom = beyond == first ? *first : *(beyond - 1);
    sheets_.add(bottom - top, [&](QPainter& painter) {
      painter.setFont(textFont(13, QFont::DemiBold));
      painter.setPen(Theme::light()["accent"]);
      if (top == 0)
        painter.drawText(QRectF(0, 5, marginWidth - 12, 20), Qt::AlignRight, toQt(item.label));
      painter.translate(indentOf(item), -top);
      document->paintBetween(painter, top, bottom);
    });
    top = bottom;
  }
}

void HandoutFile::addRoom(const PrintedItem& item) {
  sheets_.add(roomHeight, [&](QPainter& painter) {
    const QPointF end(marginWidth + 180, roomHeight - 8);
    painter.setPen(Theme::light()["muted"]);
    painter.drawLine(QPointF(marginWidth, end.y()), end);
    painter.setFont(textFont(15));
    painter.setPen(Theme::light()["ink"]);
    painter.drawText(end + QPointF(8, 0), toQt(item.text.source));
  });
}

void HandoutFile::paintCanvas(QPainter& painter, QSizeF size, double shrink) {
  canvas_.resize((size / shrink).toSize());
  canvas_.reframe();
  painter.save();
  painter.scale(shrink, shrink);
  painter.setClipRect(canvas_.rect());
  canvas_.paintInto(painter);
  painter.setPen(Theme::light()["line"]);
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(canvas_.rect());
  painter.restore();
}

void HandoutFile::paintSystem(QPainter& painter, QSizeF size) {
  SystemPanel system(session_.player);
  system.resize((size / besideShrink).toSize());
  painter.scale(besideShrink, besideShrink);
  system.paintInto(painter, *session_.model.scene());
}

// The charts stand one above the other, to the right of the canvas. The system of equations comes
// after them.
void HandoutFile::addFigures() {
  const Workspace& workspace = session_.model.workspace();
  const ViewState& view = workspace.view;
  const Figure charts = view.locked ? Figure{} : figureOf(workspace, session_.charts.specs());
  const std::size_t chartRows = (charts.size() + chartsInARow - 1) / chartsInARow;
  const bool hasSystem = !view.locked && workspace.scene() != nullptr && !view.panels.empty() &&
                         view.panels.front() == Panel::System;
  const std::size_t rows = chartRows + (hasSystem ? 1 : 0);
  const double left = rows == 0 ? sheets_.width() : std::floor(0.52 * sheets_.width());
  for (std::size_t i = 0; i < std::max<std::size_t>(rows, 1); ++i) {
    const auto rest = std::span(charts).subspan(std::min(i * chartsInARow, charts.size()));
    const auto row = rest.first(std::min(chartsInARow, rest.size()));
    const QSizeF right(sheets_.width() - left - Sheets::gap, heightBeside(row.size()));
    sheets_.add(right.height(), [&](QPainter& painter) {
      if (i == 0) paintCanvas(painter, {left, right.height()}, rows == 0 ? 1 : besideShrink);
      painter.translate(left + Sheets::gap, 0);
      const ExportOptions options{.size = PageSize{right.width(), right.height()}};
      if (!row.empty())
        return figurePicture(Figure(row.begin(), row.end()), options).paint(painter);
      if (hasSystem) paintSystem(painter, right);
    });
  }
  if (view.locked) return;
  if (const Explanation said = captionOf(workspace); !said.caption.empty())
    sheets_.write(wordsOf(onPaper(plainProse(said.caption))), textFont(13), "muted");
}

void HandoutFile::addCode() {
  constexpr double lineHeight = 16;
  const SourceExcerpt& excerpt = code_.shown();
  // Several pages in a row may walk through one function.
  if (excerpt.region == nullptr || std::exchange(printed_, excerpt.region) == excerpt.region)
    return;
  const Listing lines = listingOf(*excerpt.region, CodeStyle::Plain);
  const RowSpan lit = rowsOf(lines, excerpt.firstLit, excerpt.lastLit);
  const Theme& theme = Theme::light();
  const QRectF box(0, 0, sheets_.width(), lineHeight * static_cast<double>(lines.size() + 1));
  sheets_.add(box.height(), [&](QPainter& painter) {
    painter.fillRect(box, theme["panel"]);
    painter.setFont(codeFont(12));
    painter.setPen(theme["ink"]);
    for (int i = 0; i < std::ssize(lines); ++i) {
      const QRectF row(0, lineHeight * (i + 0.5), box.width(), lineHeight);
      if (lit.holds(i)) painter.fillRect(row, theme["lit"]);
      painter.drawText(row.translated(12, 0), Qt::AlignVCenter, toQt(lines[i].text));
    }
  });
}

}  // namespace impulse
