// Points in XML: the polygon of an SVG or of a Tiled map, or a row of elements with an x and a y.

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>
#include <algorithm>

#include "formats/points/point_forms.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

bool cssMoves(const QString& css) {
  static const QRegularExpression comment(R"(/\*.*?(?:\*/|\z))",
                                          QRegularExpression::DotMatchesEverythingOption);
  static const QRegularExpression property(
      R"((?<![\w-])(?:-\w+-)?(?:transform|translate|rotate|scale|offset-path)\s*:(?!\s*none\b))",
      QRegularExpression::CaseInsensitiveOption);
  return QString(css).remove(comment).contains(property);
}

// HTML is not XML, but the pictures and style sheets in it are. They keep their line numbers.
QString xmlPartsOf(const QString& html) {
  static const QRegularExpression part(R"((?s)<!--.*?(?:-->|\z)|<(svg|style)\b.*?(?:</\1>|\z))");
  QString parts = "<html>";
  qsizetype end = 0;
  for (const QRegularExpressionMatch& match : part.globalMatch(html)) {
    if (match.capturedLength(1) == 0) continue;
    parts += QString(QStringView(html).mid(end, match.capturedStart() - end).count('\n'), '\n');
    parts += match.captured();
    end = match.capturedEnd();
  }
  return parts + "</html>";
}

class XmlPointReader {
 public:
  XmlPointReader(const QString& text, Origin origin) : xml_(text), origin_(std::move(origin)) {
    xml_.setNamespaceProcessing(false);  // A pasted part lacks the declarations.
  }

  /// With `mayEndEarly`, closing tags may be missing at the end.
  PointList read(bool mayEndEarly) {
    while (!xml_.atEnd()) {
      const Origin here = origin_.at(static_cast<int>(xml_.lineNumber()));
      xml_.readNext();
      if (xml_.isStartElement()) enter(here);
      if (xml_.isEndElement()) open_.pop_back();
      if (xml_.isCharacters() && open_.back().name == "style" && cssMoves(xml_.text().toString()))
        styleSheet_ = here;
    }
    if (xml_.hasError() &&
        (!mayEndEarly || xml_.error() != QXmlStreamReader::PrematureEndOfDocumentError))
      throw InputError(origin_.at(static_cast<int>(xml_.lineNumber())),
                       "not valid XML: " + xml_.errorString().toStdString() +
                           " Mend it, or give only the polygon's element.");
    if (!polygon_ && vertices_.empty())
      throw InputError(
          origin_.at(1),
          R"(of an SVG or a map, only the "points" of a polygon or polyline can be read)");
    if (!polygon_) return {vertices_, "elements with an x and a y"};
    if (styleSheet_)
      throw InputError(*styleSheet_,
                       std::string("a transform in this style sheet") + mayMovePoints);
    for (const auto& [id, origin] : uses_) {
      if (polygonIds_.contains(id))
        throw InputError(origin, std::string("this <use>") + mayMovePoints);
    }
    return *polygon_;
  }

 private:
  // An open element, with what it and those around it do to a polygon inside.
  struct Element {
    QString name{};
    QString id{};
    int children = 0;  // That are points.
    bool inSvg = false;
    bool inMap = false;
    bool drawn = true;
    std::optional<Origin> transform{};
    Vec2 offset{};       // Of Tiled's layers and objects.
    double degrees = 0;  // Of a Tiled object.
  };

  QString attribute(const char* name) const { return xml_.attributes().value(name).toString(); }

  double numberAttribute(const char* name, const Origin& here) const {
    const std::string text = attribute(name).trimmed().toStdString();
    const std::optional<double> value = text.empty() ? 0 : parseNumber(text);
    if (!value) throw InputError(here, inQuotes(text) + " is not a number");
    return *value;
  }

  void enter(const Origin& here) {
    constexpr std::size_t deepest = 1000;
    if (open_.size() > deepest)
      throw InputError(here, "nested more than " + std::to_string(deepest) + " levels deep");
    Element element = open_.back();
    const QString name = xml_.qualifiedName().toString().section(':', -1);
    element.name = name;
    element.id = attribute("id");
    element.children = 0;
    const bool isViewport = name == "svg" && element.inSvg &&
                            !(attribute("x") + attribute("y") + attribute("viewBox")).isEmpty();
    if (!attribute("transform").trimmed().isEmpty() || cssMoves(attribute("style")) || isViewport)
      element.transform = here;
    element.inSvg = element.inSvg || name == "svg";
    element.drawn =
        element.drawn && !QStringList{"marker", "clipPath", "mask", "pattern"}.contains(name);
    if (name == "use")
      uses_.emplace_back((attribute("href") + attribute("xlink:href")).mid(1), here);
    if (!element.inSvg) placeInMap(element, here);
    open_.push_back(element);
    if (!element.drawn) return;
    if (xml_.attributes().hasAttribute("points")) return readPolygon(here);
    if (!element.inSvg && !element.inMap && name != "rect" && name != "text" &&
        !(attribute("x") + attribute("y")).isEmpty())
      readVertex(here);
  }

  void placeInMap(Element& element, const Origin& here) const {
    if (!QStringList{"map", "group", "objectgroup", "object"}.contains(element.name)) return;
    element.inMap = true;
    element.offset =
        element.offset + Vec2{numberAttribute("offsetx", here), numberAttribute("offsety", here)};
    if (element.name != "object") return;
    element.offset = element.offset + Vec2{numberAttribute("x", here), numberAttribute("y", here)};
    element.degrees = numberAttribute("rotation", here);
  }

  void readPolygon(const Origin& here) {
    const Element& element = open_.back();
    if (polygon_) throw InputError(here, "this is a second polygon; give one at a time");
    if (element.transform)
      throw InputError(*element.transform, std::string("this transform") + mayMovePoints);
    polygon_ = {placedPoints(svgPoints(attribute("points").toStdString(), here), element.degrees,
                             element.offset, here),
                element.inMap ? "a Tiled object" : "SVG points", true};
    for (const Element& each : open_) {
      if (!each.id.isEmpty()) polygonIds_.insert(each.id);
    }
  }

  void readVertex(const Origin& here) {
    if (attribute("x").isEmpty()) throw InputError(here, "this y has no x");
    if (attribute("y").isEmpty()) throw InputError(here, "this x has no y");
    const Element& element = open_.back();
    if (identityOfTransform(element.name.toStdString()))
      throw InputError(here, "this <" + element.name.toStdString() + ">" + mayMovePoints);
    if (open_[open_.size() - 2].children++ != std::ssize(vertices_))
      throw InputError(here, secondList);
    addPoint(vertices_, {numberAttribute("x", here), numberAttribute("y", here)}, here);
  }

  QXmlStreamReader xml_;
  Origin origin_;
  std::vector<Element> open_{Element{}};
  std::optional<PointList> polygon_;
  QSet<QString> polygonIds_;  // Its own, and those of the groups that it is in.
  std::vector<std::pair<QString, Origin>> uses_;
  std::optional<Origin> styleSheet_;  // That has a transform.
  std::vector<Vec2> vertices_;
};

}  // namespace

std::optional<PointList> readXmlPoints(std::string_view text, const Origin& origin) {
  static const QRegularExpression markup(
      R"(\A\s*<[?!A-Za-z]|(?<![,;]|[,;]")<(?:svg>|(?:svg|polygon|polyline|path|rect|circle)\s))");
  static const QRegularExpression attributeAlone(R"(\bpoints\s*=\s*["'][-+.\d\s])");
  static const QRegularExpression tag("<[?!A-Za-z]");
  static const QRegularExpression prolog(R"(<\?xml\s|<!DOCTYPE\s)");
  if (text.find('<') == std::string_view::npos && text.find("points") == std::string_view::npos)
    return std::nullopt;
  QString all = QString::fromUtf8(text);
  if (!all.contains(markup)) {
    if (all.contains(tag) || !all.contains(attributeAlone)) return std::nullopt;
    all = "<polygon " + all + "/>";
  }
  if (all.contains("<html", Qt::CaseInsensitive) && all.contains("<svg")) all = xmlPartsOf(all);
  // A whole file is read as it is. A pasted part may have words around it, and several elements.
  const qsizetype start = all.indexOf(tag);
  const QString blankLines(all.left(start).count('\n'), '\n');
  all.remove(0, start);
  if (all.startsWith("<?xml ")) {
    all.insert(std::max<qsizetype>(all.indexOf("?>"), 0), blankLines);
  } else {
    all.prepend(all.contains(prolog) ? blankLines : "<part>" + blankLines);
  }
  const bool endsAtTag = all.lastIndexOf('<') < all.lastIndexOf('>');
  if (endsAtTag) all.truncate(all.lastIndexOf('>') + 1);
  return XmlPointReader(all, origin).read(endsAtTag && all.startsWith("<part>"));
}

}  // namespace impulse
