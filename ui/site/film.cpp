#include "ui/site/film.h"

#include <QRegularExpression>
#include <algorithm>
#include <unordered_map>

#include "formats/text/numbers.h"
#include "lab/explain/plain_math.h"
#include "lab/source/listing.h"
#include "ui/charts/figure_source.h"
#include "ui/export/frame_renderer.h"
#include "ui/lesson/prose_document.h"
#include "ui/panels/code_pane.h"
#include "ui/site/svg_picture.h"

namespace impulse {
namespace {

constexpr int mostFilmFrames = 120, leastFilmFrames = 12;
constexpr int mostInnerSteps = 45, mostWholeSteps = 10;
constexpr std::size_t mostFilmBytes = 160'000;
constexpr int siteChartFont = 12, siteChartHeight = 135, siteChartAxis = 40;
constexpr int siteCodeColumns = 54;

// Each distinct piece is written once, and a part is a list of their numbers.
class PieceTable {
 public:
  /// A negative number stands for that many pieces after the one before.
  Node numbersOf(const SvgPieces& pieces) {
    Node list = Node::ofList({});
    double before = -2;
    for (const std::string& piece : pieces) {
      const auto [entry, isNew] = numbers_.try_emplace(piece, all.items.size());
      if (isNew) all.items.push_back(Node::ofText(piece));
      const auto number = static_cast<double>(entry->second);
      if (number != std::exchange(before, number) + 1) {
        list.items.push_back(Node::of(number));
      } else if (list.items.back().number < 0) {
        --list.items.back().number;
      } else {
        list.items.push_back(Node::of(-1.0));
      }
    }
    return list;
  }

  Node all = Node::ofList({});

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
};

std::string spokenMath(const std::string& tex, const std::vector<std::string>& numbers) {
  static const QRegularExpression slot(R"((?<!\\)#)");
  static const QRegularExpression markup(R"(\\(left|right|begin|end)\b|[\\{}&])");
  const QStringList pieces = toQt(tex).split(slot);
  QString filled = pieces.front();
  for (std::size_t i = 0; i < numbers.size(); ++i)
    filled += toQt(prettified(numbers[i])) + pieces.value(static_cast<qsizetype>(i) + 1);
  return toQt(plainMath({filled.toStdString()})).replace(markup, " ").simplified().toStdString();
}

void append(SvgPieces& pieces, const SvgPieces& more) {
  pieces.insert(pieces.end(), more.begin(), more.end());
}

SvgPieces canvasPieces(FrameRenderer& renderer, std::size_t shot, Artwork& artwork) {
  return picturePieces({sitePictureSize, "The engine's picture, which its caption describes",
                        [&](QPainter& painter) { renderer.render(shot, painter); }},
                       artwork);
}

FrameStyle canvasAlone() {
  return {.size = PageSize{sitePictureSize.width(), sitePictureSize.height()},
          .captioned = false,
          .charted = false};
}

// Draws all the parts of a page, one shot after another.
class FilmCamera {
 public:
  FilmCamera(Storyboard storyboard, bool withCode, Typesetter& typesetter, Artwork& artwork)
      : renderer_(std::move(storyboard), canvasAlone()),
        typesetter_(typesetter),
        artwork_(artwork) {
    Session& session = renderer_.session();
    if (withCode) code_.emplace(session.model, session.player, session.debugger);
  }

  const std::vector<Shot>& shots() const { return renderer_.shots(); }

  Film::Frame frameOf(std::size_t index, const std::vector<const Insert*>& quoted) {
    const Shot& shot = shots()[index];
    Film::Frame frame{{}, shot};
    frame.parts["picture"] = canvasPieces(renderer_, index, artwork_);
    if (shots().size() > 1) frame.parts["place"] = {escapedHtml(shot.place)};
    frame.parts["caption"] = {
        shot.title.empty()
            ? ""
            : say("<b{}>{}.</b> ", {shot.trouble ? " class=bad" : "", escapedHtml(shot.title)}),
        escapedHtml(withUnitsAttached(toQt(shot.caption)).toStdString())};
    const Workspace& workspace = renderer_.session().model.workspace();
    if (!workspace.charts.empty()) frame.parts["charts"] = chartsOf(workspace);
    if (std::ranges::count(workspace.view.panels, Panel::Inspector) > 0)
      frame.parts["inspector"] = inspectorOf(explain(workspace));
    if (code_) frame.parts["code"] = codeOf(code_->shown());
    for (std::size_t i = 0; i < quoted.size(); ++i)
      frame.parts["live" + std::to_string(i)] =
          insertPieces(*quoted[i], &workspace.activity(), typesetter_, artwork_);
    return frame;
  }

 private:
  SvgPieces chartsOf(const Workspace& workspace) {
    Figure figure = figureOf(workspace, workspace.charts);
    if (figure.empty()) return {};
    std::vector<std::string> titles;
    int axes = 0;
    for (std::size_t i = 0; i < figure.size(); ++i) {
      titles.push_back(figure[i].y.title() + " against " + figure[i].x.title());
      axes += i + 1 == figure.size() || figure[i].x != figure[i + 1].x ? 1 : 0;
    }
    const int least = figure.size() == 1 ? siteChartAxis : 0;
    const QSizeF size(sitePictureSize.width(), siteChartHeight * static_cast<int>(figure.size()) +
                                                   siteChartAxis * axes + least);
    if (std::exchange(chartSize_, size) != size)
      charts_.emplace(siteChartFont, Theme::light(), size, true);
    charts_->present(std::move(figure));
    return picturePieces({size, "Chart of " + joined(titles, "; and of "),
                          [this](QPainter& painter) { charts_->paint(painter); }},
                         artwork_);
  }

  SvgPieces inspectorOf(const Explanation& now) {
    SvgPieces pieces{"<h2>" + escapedHtml(now.title) + "</h2>"};
    for (const MathLine& line : now.math) {
      std::vector<std::string> numbers(line.numbers.size());
      std::ranges::transform(line.numbers, numbers.begin(), shortNumber);
      const Formula formula = typesetter_.typeset(line.tex, true, numbers);
      const std::string spoken = spokenMath(line.tex, numbers);
      pieces.emplace_back(line.tex.starts_with('=') ? "<p class=continued>" : "<p>");
      append(pieces, formula.error.isEmpty() ? formulaPieces(formula, spoken, artwork_)
                                             : SvgPieces{escapedHtml(spoken)});
      pieces.emplace_back("</p>");
    }
    pieces.emplace_back("<dl>");
    for (const Reading& reading : now.readings) {
      const std::string color = cssColor(Theme::light()[reading.color]);
      pieces.push_back(say("<dt>{}</dt><dd class={}>",
                           {escapedHtml(reading.label), artwork_.classOf("color:" + color)}));
      pieces.push_back(escapedHtml(reading.value) + "</dd>");
    }
    pieces.emplace_back("</dl>");
    return pieces;
  }

  SvgPieces codeOf(const SourceExcerpt& excerpt) {
    if (excerpt.region == nullptr) return {};
    auto& [listing, lines] = listings_[excerpt.region];
    if (listing.empty()) {
      listing = listingOf(*excerpt.region, CodeStyle::Plain, siteCodeColumns);
      lines = coloredLines(textOf(listing), CodeHighlighter::Language::Cpp, artwork_);
    }
    const RowSpan lit = rowsOf(listing, excerpt.firstLit, excerpt.lastLit);
    SvgPieces pieces{"<span class=file>" + escapedHtml(excerpt.region->file) + "</span>"};
    for (int row = 0; row < std::ssize(listing); ++row) {
      if (lit.holds(row) && row == lit.first) pieces.emplace_back("<mark>");
      pieces.push_back(lines[row]);
      if (lit.holds(row) && row == lit.last) pieces.emplace_back("</mark>");
    }
    return pieces;
  }

  FrameRenderer renderer_;
  Typesetter& typesetter_;
  Artwork& artwork_;
  std::optional<CodePane> code_;
  std::optional<ChartStack> charts_;
  QSizeF chartSize_;
  std::map<const SourceRegion*, std::pair<Listing, SvgPieces>> listings_;
};

Node filmData(const Film& film) {
  PieceTable table;
  Node parts = Node::emptyMap();
  for (const auto& [name, first] : film.frames.front().parts) {
    Node lists = Node::ofList({});
    const SvgPieces* before = nullptr;
    for (const Film::Frame& frame : film.frames) {
      const SvgPieces& pieces = frame.parts.at(name);
      lists.items.push_back(before != nullptr && *before == pieces ? Node()
                                                                   : table.numbersOf(pieces));
      before = &pieces;
    }
    parts.put(name, std::move(lists));
  }
  Node positions = Node::ofList({});
  for (const Film::Frame& frame : film.frames)
    positions.items.push_back(frame.plays() ? Node::of(frame.shot.cursor.frame) : Node());
  Node data = Node::ofMap({{"opening", Node::of(static_cast<double>(film.opening))},
                           {"playsAtOnce", Node::ofFlag(film.playsAtOnce)},
                           {"positionsPerSecond", Node::of(film.positionsPerSecond)}});
  data.put("positions", std::move(positions));
  data.put("parts", std::move(parts));
  data.put("pieces", std::move(table.all));
  return data;
}

// Keeps the ends, the first steps from the opening, and every other one of the rest that play.
bool thinOut(Film& film) {
  constexpr std::size_t keptSteps = 3;
  if (std::ranges::count_if(film.frames, &Film::Frame::plays) < 2L * leastFilmFrames) return false;
  std::vector<Film::Frame> kept;
  std::size_t opening = 0;
  bool drops = true;
  for (std::size_t i = 0; i < film.frames.size(); ++i) {
    const bool needed = i + 1 == film.frames.size() || !film.frames[i].plays() ||
                        (i >= film.opening && i <= film.opening + keptSteps);
    if (film.frames[i].plays()) drops = !drops;
    if (i == film.opening) opening = kept.size();
    if (needed || !drops) kept.push_back(std::move(film.frames[i]));
  }
  film.frames = std::move(kept);
  film.opening = opening;
  return true;
}

}  // namespace

Film filmOf(Workspace workspace, const std::vector<const Insert*>& quoted, bool withCode,
            Typesetter& typesetter, Artwork& artwork) {
  Film film;
  film.playsAtOnce = workspace.playsAtOnce;
  const SceneActivity* scene = workspace.scene();
  const bool ofScene = scene != nullptr;
  film.positionsPerSecond =
      workspace.view.speed * (ofScene ? scene->scene().world.settings.hertz : 1);
  const Cursor opening =
      ofScene ? scene->timeline().cursor() : Cursor{workspace.activity().position()};
  const int steps = workspace.view.stride != Stride::Frame || !ofScene ? mostInnerSteps
                    : workspace.playsAtOnce                            ? 0
                                                                       : mostWholeSteps;
  FilmCamera camera(tourOf(std::move(workspace), mostFilmFrames, steps), withCode, typesetter,
                    artwork);
  for (std::size_t i = 0; i < camera.shots().size(); ++i) {
    if (camera.shots()[i].cursor == opening) film.opening = i;
    film.frames.push_back(camera.frameOf(i, quoted));
  }
  // Each of a polygon's stages has something of its own to say.
  do {
    film.data = dataBlock("film", filmData(film));
  } while (ofScene && film.data.size() > mostFilmBytes && thinOut(film));
  return film;
}

SvgPieces stillPieces(Workspace workspace, Artwork& artwork) {
  FrameRenderer renderer(stillOf(std::move(workspace)), canvasAlone());
  return canvasPieces(renderer, 0, artwork);
}

SvgPieces insertPieces(const Insert& insert, const Activity* activity, Typesetter& typesetter,
                       Artwork& artwork) {
  if (activity == nullptr && !insert.numbers.empty())
    throw InputError(insert.origin, "a live number needs a page with a polygon or a scene");
  std::vector<std::string> numbers;
  numbers.reserve(insert.numbers.size());
  for (const LiveNumber& live : insert.numbers) {
    const double value = activity->value(live.quantity);
    numbers.push_back(live.decimals < 0 ? shortNumber(value) : roundedNumber(value, live.decimals));
  }
  if (insert.kind == Insert::Kind::Number) {
    const QColor color = Theme::light()[activity->describe(insert.numbers[0].quantity, {}).color];
    return {"<b class=" + artwork.classOf("color:" + cssColor(color)) + ">",
            escapedHtml(prettified(numbers[0])) + "</b>"};
  }
  const Formula formula =
      typesetter.typeset(insert.tex, insert.kind == Insert::Kind::DisplayMath, numbers);
  if (!formula.error.isEmpty()) throw formulaError(insert, formula);
  return formulaPieces(formula, spokenMath(insert.tex, numbers), artwork);
}

}  // namespace impulse
