#include "ui/shell/handout.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

#include "formats/scene/wording.h"
#include "formats/text/files.h"
#include "lab/explain/explanation.h"
#include "lab/source/listing.h"
#include "playback/progress_scope.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/figure_source.h"
#include "ui/export/figure_export.h"
#include "ui/lesson/challenge_card.h"
#include "ui/lesson/lesson_files.h"
#include "ui/lesson/prose_document.h"
#include "ui/models/session.h"
#include "ui/panels/code_pane.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// At 120 to the inch, the window's 15 pixels are 9 points.
constexpr int dotsPerInch = 120;
constexpr int canvasHeight = 290;
constexpr int chartHeight = 200;
constexpr double codeLineHeight = 16;
constexpr double gap = 10;
constexpr double footerHeight = 30;

// Blocks one below the other, each on the next sheet if it does not fit on this one.
class Sheets {
 public:
  Sheets(QPdfWriter& pdf, QString title) : pdf_(pdf), painter_(&pdf), title_(std::move(title)) {
    drawFooter();
  }

  int width() const { return pdf_.width(); }
  void keepTogether(double height) {
    if (y_ > 0 && y_ + height > room()) turn();
  }
  void turn() {
    pdf_.newPage();
    y_ = 0;
    ++number_;
    drawFooter();
  }
  /// A block taller than a sheet is shrunk to fit.
  void add(double height, const std::function<void(QPainter&)>& paint) {
    keepTogether(height);
    const double shrink = std::min(room() / height, 1.0);
    painter_.save();
    painter_.translate(0, y_);
    painter_.scale(shrink, shrink);
    paint(painter_);
    painter_.restore();
    y_ += shrink * height + gap;
  }
  void write(const std::string& text, const QFont& font, std::string_view color, double above = 0) {
    const QRectF box = QFontMetricsF(font).boundingRect({0, y_ > 0 ? above : 0, 1.0 * width(), 0},
                                                        Qt::TextWordWrap, toQt(text));
    add(box.bottom() - gap / 2, [&](QPainter& painter) {
      painter.setFont(font);
      painter.setPen(Theme::light()[color]);
      painter.drawText(QRectF(0, box.top(), width(), 2 * box.height()), Qt::TextWordWrap,
                       toQt(text));
    });
  }

 private:
  double room() const { return pdf_.height() - footerHeight; }
  void drawFooter() {
    const QRectF line(0, pdf_.height() - 16, width(), 16);
    painter_.setFont(textFont(11));
    painter_.setPen(Theme::light()["muted"]);
    painter_.drawText(line, Qt::AlignLeft, title_.left(80) + " · Impulse Lab");
    painter_.drawText(line, Qt::AlignRight, QString::number(number_));
  }

  QPdfWriter& pdf_;
  QPainter painter_;
  QString title_;
  double y_ = 0;
  int number_ = 1;
};

// As the page's control for it would show it.
std::string asControlled(const Page& page, const Override& change) {
  for (const Block& block : page.blocks) {
    if (const auto* slider = std::get_if<Slider>(&block);
        slider != nullptr && slider->binding.key() == change.key)
      return say("{}: {}{}{}", {slider->label, change.value.number * slider->binding.scale,
                                slider->unit.empty() ? "" : " ", slider->unit});
    const auto* choice = std::get_if<Choice>(&block);
    if (choice == nullptr || choice->key != change.key) continue;
    for (const auto& [label, value] : choice->options) {
      if (value.sameValue(change.value)) return choice->label + ": " + label;
    }
    return choice->label + (change.value.number != 0 ? ": on" : ": off");
  }
  return inWords(change);
}

class Handout {
 public:
  Handout(Sheets& sheets, Typesetter& typesetter, std::span<const Workspace> workspaces)
      : sheets_(sheets),
        typesetter_(typesetter),
        workspaces_(workspaces),
        canvas_(session_.model, session_.player, session_.selection, session_.editor, nullptr),
        code_(session_.model, session_.player, session_.debugger) {
    canvas_.resize(sheets.width(), canvasHeight);
  }

  /// Up to its prediction. That ends the sheet, since the next page may give the answer away.
  void addPage(const Page& page, int number) {
    if (std::exchange(asked_, page.find<Prediction>() != nullptr)) sheets_.turn();
    begin(page, number, canvasHeight + (asked_ ? 240 : 0));
    addFigures();
    for (const Block& block : page.blocks) {
      add(block);
      if (std::holds_alternative<Prediction>(block)) return;
    }
    if (std::ranges::count(page.view.panels, Panel::Code) > 0 && page.find<Exercise>() == nullptr)
      addCode(code_.shown());
  }

  void addAnswers(const Page& page, int number) {
    const auto* prediction = page.find<Prediction>();
    const auto* challenge = page.find<Challenge>();
    if (prediction == nullptr && challenge == nullptr) return;
    begin(page, number, 100);
    if (prediction != nullptr) addReveal(page, *prediction);
    if (challenge == nullptr) return;
    for (const Prose& hint : challenge->hints) add(hint, "Hint");
    session_.editor.set(challenge->solution);
    std::string solution;
    for (const Override& change : challenge->solution)
      solution += (solution.empty() ? "" : "; ") + asControlled(page, change);
    add(plainProse(solution), "Solution");
    add(challenge->success, " ");
  }

 private:
  void begin(const Page& page, int number, double following) {
    page_ = &page;
    session_.open(workspaces_[number - 1]);
    session_.player.holdStill();
    sheets_.keepTogether(60 + following);
    sheets_.write(std::to_string(number) + "  " + page.title, textFont(20, QFont::DemiBold), "ink",
                  14);
  }

  void addReveal(const Page& page, const Prediction& prediction) {
    session_.editor.reveal(prediction.reveal);
    // The outcome is what was asked about.
    if (session_.player.playing() && !page.length.isOpenEnded())
      session_.player.scrubTo(session_.model.activity().lastPosition());
    session_.player.holdStill();
    char letter = 'a';
    for (const Prediction::Answer& answer : prediction.answers)
      add(answer.reply, say(answer.correct ? "({}) right" : "({})", {std::string(1, letter++)}));
    addFigures();
    bool withheld = false;
    for (const Block& block : page.blocks) {
      if (withheld) add(block);
      withheld = withheld || std::holds_alternative<Prediction>(block);
    }
  }

  void addFigures() {
    sheets_.add(canvasHeight, [&](QPainter& painter) {
      painter.setClipRect(canvas_.rect());
      canvas_.paintInto(painter);
      painter.setPen(Theme::light()["line"]);
      painter.setBrush(Qt::NoBrush);
      painter.drawRect(canvas_.rect());
    });
    if (session_.model.view().locked) return;
    if (const Explanation said = captionOf(session_.model.workspace()); !said.caption.empty())
      sheets_.write(said.caption, textFont(13), "muted");
    const Figure figure = figureOf(session_.model.workspace(), session_.charts.specs());
    const int columns = figure.size() > 1 ? 2 : 1;
    const ExportOptions each{.size = PageSize{1.0 * sheets_.width() / columns, chartHeight}};
    for (std::size_t first = 0; first < figure.size(); first += columns) {
      sheets_.add(chartHeight, [&](QPainter& painter) {
        for (std::size_t i = first; i < std::min(first + columns, figure.size()); ++i) {
          figurePicture({figure[i]}, each).paint(painter);
          painter.translate(each.size->width, 0);
        }
      });
    }
  }

  void addCode(const SourceExcerpt& excerpt) {
    // Several pages in a row may walk through one function.
    if (excerpt.region == nullptr || std::exchange(printed_, excerpt.region) == excerpt.region)
      return;
    const Listing lines = listingOf(*excerpt.region, CodeStyle::Plain);
    addListing(lines, rowsOf(lines, excerpt.firstLit, excerpt.lastLit));
  }

  void addExercise(const Exercise& exercise) {
    Listing lines;
    for (const QString& line : toQt(exercise.starter).trimmed().split('\n'))
      lines.push_back({line.toStdString()});
    sheets_.keepTogether(80 + codeLineHeight * static_cast<double>(lines.size()));
    add(exercise.task, "Exercise");
    addListing(lines, {});
  }

  void addListing(const Listing& lines, RowSpan lit) {
    const Theme& theme = Theme::light();
    const QRectF box(0, 0, sheets_.width(), codeLineHeight * static_cast<double>(lines.size() + 1));
    sheets_.add(box.height(), [&](QPainter& painter) {
      painter.fillRect(box, theme["panel"]);
      painter.setFont(codeFont(12));
      painter.setPen(theme["ink"]);
      for (int i = 0; i < std::ssize(lines); ++i) {
        const QRectF row(0, codeLineHeight * (i + 0.5), box.width(), codeLineHeight);
        if (lit.holds(i)) painter.fillRect(row, theme["lit"]);
        painter.drawText(row.translated(12, 0), Qt::AlignVCenter, toQt(lines[i].text));
      }
    });
  }

  /// With a word in the margin, it is indented.
  void add(const Prose& prose, const std::string& margin) {
    ProseDocument document(prose, typesetter_, false);
    document.update(session_.model.activity());
    const double indent = margin.empty() ? 0 : 90;
    sheets_.add(document.heightFor(sheets_.width() - indent), [&](QPainter& painter) {
      painter.setFont(textFont(13, QFont::DemiBold));
      painter.setPen(Theme::light()["accent"]);
      painter.drawText(QRectF(0, 5, indent - 12, 20), Qt::AlignRight, toQt(margin));
      painter.translate(indent, 0);
      document.paint(painter);
    });
  }

  void addSetting(const std::string& key) {
    if (const std::optional<Node> value = session_.model.activity().setting(key))
      sheets_.write("In the figure, " + asControlled(*page_, {key, *value}), textFont(13), "muted");
  }

  void add(const Block& block) {
    if (const auto* prose = std::get_if<Prose>(&block)) add(*prose, "");
    if (const auto* recap = std::get_if<Recap>(&block)) add(recap->text, "Recap");
    if (const auto* exercise = std::get_if<Exercise>(&block)) addExercise(*exercise);
    if (const auto* slider = std::get_if<Slider>(&block)) addSetting(slider->binding.key());
    if (const auto* choice = std::get_if<Choice>(&block)) addSetting(choice->key);
    if (const auto* prediction = std::get_if<Prediction>(&block)) {
      sheets_.keepTogether(50.0 + 34.0 * static_cast<double>(prediction->answers.size()));
      add(prediction->question, "Predict");
      char letter = 'a';
      for (const Prediction::Answer& answer : prediction->answers)
        add(answer.text, say("({})", {std::string(1, letter++)}));
    }
    if (const auto* challenge = std::get_if<Challenge>(&block)) {
      add(challenge->task, "Challenge");
      for (const Challenge::Goal& goal : challenge->goals) add(plainProse(describe(goal)), " ");
    }
  }

  Sheets& sheets_;
  Typesetter& typesetter_;
  std::span<const Workspace> workspaces_;
  const Page* page_ = nullptr;
  Session session_;
  Canvas canvas_;
  CodePane code_;
  const SourceRegion* printed_ = nullptr;
  bool asked_ = false;
};

}  // namespace

OpenLesson openAllPages(LessonOrDocument source) {
  if (auto* document = std::get_if<Document>(&source)) {
    Page page = document->page.value_or(Page{});
    page.title = document->workspace.title;
    return {{"", document->name, "", {page}}, {std::move(document->workspace)}};
  }
  OpenLesson open{std::get<Lesson>(std::move(source)), {}};
  ProgressScope progress(static_cast<double>(open.lesson.pages.size()));
  for (const Page& page : open.lesson.pages) {
    progress.next();
    open.workspaces.push_back(workspaceOf(page));
  }
  return open;
}

void exportHandout(const OpenLesson& source, Typesetter& typesetter, const std::string& path) {
  const Lesson& lesson = source.lesson;
  typesetter.forgetTimeouts();
  if (QFileInfo(toQt(path)).suffix().toLower() != "pdf")
    throw InputError(Origin(path), "a handout is a PDF; end the name in .pdf");
  for (const Page& page : lesson.pages) {
    for (const Insert* formula : formulasOf(page)) formulaCheck(typesetter)(*formula);
  }
  const Theme::ForPaper paper;
  const CopyableText copyable;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  {
    QPdfWriter pdf(&buffer);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({22, 18, 22, 14}, QPageLayout::Millimeter);
    pdf.setTitle(toQt(lesson.title));
    pdf.setCreator("Impulse Lab");
    Sheets sheets(pdf, toQt(lesson.title));
    sheets.write(lesson.title, textFont(32, QFont::Bold), "ink");
    sheets.write(lesson.summary, textFont(16), "muted");
    Handout handout(sheets, typesetter, source.workspaces);
    for (int i = 0; i < std::ssize(lesson.pages); ++i) handout.addPage(lesson.pages[i], i + 1);
    const auto asks = [](const Page& page) {
      return page.find<Prediction>() != nullptr || page.find<Challenge>() != nullptr;
    };
    if (std::ranges::any_of(lesson.pages, asks)) {
      sheets.turn();
      sheets.write("Answers", textFont(32, QFont::Bold), "ink");
    }
    for (int i = 0; i < std::ssize(lesson.pages); ++i) handout.addAnswers(lesson.pages[i], i + 1);
  }
  saveFile(path, buffer.data().toStdString());
}

}  // namespace impulse
