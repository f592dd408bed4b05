#include "ui/site/artwork.h"

#include <QPainterPath>
#include <QTextBlock>
#include <QTextDocument>
#include <algorithm>
#include <cmath>

#include "formats/document/json_reader.h"
#include "formats/text/files.h"
#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

Node rolesOf(const std::string& theme) {
  const std::string path = ":/themes/" + theme + ".json";
  return readJson(readTextFile(path), Origin(path));
}

std::string variablesOf(const std::string& theme) {
  std::string css;
  const Node roles = rolesOf(theme);
  for (const Node& role : roles.items) css += say("--{}:{};", {role.key, role.text});
  return ":root{" + css + "}";
}

// A minus sign parts two numbers as well as a space does.
void appendNumber(std::string& data, long number) {
  if (number >= 0 && data.back() >= '0' && data.back() <= '9') data += ' ';
  data += std::to_string(number);
}

std::string fillOf(const Formula::Glyph& glyph) {
  const QColor own(glyph.role.startsWith('#') ? glyph.role : QString("#000"));
  if (glyph.isWash) return "fill:" + own.name().toStdString() + ";fill-opacity:.25;stroke:none";
  if (!glyph.role.startsWith('#')) return "color:var(--" + glyph.role.toStdString() + ")";
  const auto on = [&](const Theme& theme) {
    return legibleOn(theme["card"], own).name().toStdString();
  };
  return say("color:{};color:light-dark({},{})",
             {on(Theme::light()), on(Theme::light()), on(Theme::dark())});
}

std::string glyphElement(const Formula::Glyph& glyph, Artwork& artwork) {
  const QTransform& t = glyph.transform;
  const QPainterPath outline =
      QTransform(t.m11(), t.m12(), t.m21(), t.m22(), 0, 0).map(glyph.outline);
  std::string use = "<use href=#" + artwork.idOf("path", "d='" + pathData(outline) + "'/>");
  if (!glyph.role.isEmpty()) use += " class=" + artwork.classOf(fillOf(glyph));
  if (std::lround(t.dy()) != 0) use += " y=" + std::to_string(std::lround(t.dy()));
  return use + " x='" + std::to_string(std::lround(t.dx())) + "'/>";
}

}  // namespace

std::string Artwork::classOf(const std::string& declarations) {
  if (const auto found = classes_.find(declarations); found != classes_.end()) return found->second;
  return classes_.emplace(declarations, "c" + std::to_string(classes_.size())).first->second;
}

std::string Artwork::idOf(const std::string& tag, const std::string& rest) {
  return ids_.try_emplace({tag, rest}, "d" + std::to_string(ids_.size())).first->second;
}

std::string Artwork::styleSheet() const {
  std::string css;
  for (const auto& [declarations, name] : classes_)
    css.append(".").append(name).append("{").append(declarations).append("}");
  return css;
}

std::string Artwork::definitions() const {
  std::string svg;
  for (const auto& [element, id] : ids_)
    svg += say("<{} id={} {}", {element.first, id, element.second});
  return R"(<svg class="definitions" aria-hidden="true"><defs>)" + svg + "</defs></svg>\n";
}

std::string themeStyleSheet() {
  return variablesOf("light") + "\n@media screen and (prefers-color-scheme:dark){" +
         variablesOf("dark") + "}\n";
}

std::string cssColor(const QColor& color) {
  // Roles that share a color in the light theme share one in the dark theme too.
  static const std::map<QRgb, std::string> variables = [] {
    std::map<QRgb, std::string> all;
    const Node roles = rolesOf("light");
    for (const Node& role : roles.items)
      all.emplace(Theme::light()[role.key].rgb(), "var(--" + role.key + ")");
    return all;
  }();
  const auto found = variables.find(color.rgb());
  return found != variables.end() ? found->second : color.name().toStdString();
}

std::string pathData(const QPainterPath& path) {
  // Differences of rounded points, so that the rounding does not add up.
  using Point = std::pair<long, long>;
  const auto pointAt = [&](int i) {
    const QPainterPath::Element element = path.elementAt(i);
    return Point{std::lround(element.x), std::lround(element.y)};
  };
  std::string data;
  Point at;
  Point start;
  char latest = 0;
  for (int i = 0; i < path.elementCount(); ++i) {
    const QPainterPath::Element element = path.elementAt(i);
    const char command = element.isMoveTo() ? 'm' : element.isLineTo() ? 'l' : 'c';
    const int last = command == 'c' ? i + 2 : i;
    const bool ends = last + 1 == path.elementCount() || path.elementAt(last + 1).isMoveTo();
    if (command == 'l' && ends && pointAt(i) == start) {
      data += latest = 'z';
    } else if (command != 'l' || pointAt(i) != at) {
      if (command != latest || command == 'm') data += latest = command;
      for (int k = i; k <= last; ++k) {
        appendNumber(data, pointAt(k).first - at.first);
        appendNumber(data, pointAt(k).second - at.second);
      }
    }
    i = last;
    at = pointAt(last);
    if (command == 'm') start = at;
  }
  return data;
}

SvgPieces formulaPieces(const Formula& formula, const std::string& spoken, Artwork& artwork) {
  const auto ems = [](double thousandths) { return roundedNumber(thousandths / Formula::em, 2); };
  const auto whole = [](double number) { return std::to_string(std::lround(number)); };
  const double height = std::max(formula.ascent + formula.depth, 1.0);
  SvgPieces pieces{
      "<svg role=img aria-label=\"" + escapedHtml(spoken) + "\" ",
      say("class='math {}' width={}em viewBox='0 {} {} {}'>",
          {artwork.classOf("vertical-align:" + ems(-formula.depth) + "em"), ems(formula.width),
           whole(-formula.ascent), whole(std::max(formula.width, 1.0)), whole(height)})};
  for (const Formula::Glyph& glyph : formula.glyphs) {
    if (!glyph.outline.isEmpty()) pieces.push_back(glyphElement(glyph, artwork));
  }
  pieces.emplace_back("</svg>");
  return pieces;
}

SvgPieces coloredLines(const std::string& code, CodeHighlighter::Language language,
                       Artwork& artwork) {
  QTextDocument document(toQt(code));
  CodeHighlighter highlighter(&document, language);
  highlighter.rehighlight();
  SvgPieces lines;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    const QString text = block.text();
    const auto part = [&](int from, int count) {
      return text.mid(from, count).toHtmlEscaped().toStdString();
    };
    std::string line;
    int done = 0;
    for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
      line += say("{}<span class={}>{}</span>",
                  {part(done, range.start - done),
                   artwork.classOf("color:" + cssColor(range.format.foreground().color())),
                   part(range.start, range.length)});
      done = range.start + range.length;
    }
    lines.push_back(line + part(done, -1) + "\n");
  }
  return lines;
}

}  // namespace impulse
