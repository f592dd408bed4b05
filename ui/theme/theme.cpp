#include "ui/theme/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QPushButton>
#include <QSvgRenderer>
#include <array>
#include <utility>

#include "formats/document/json_reader.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

double appliedScale = 1;
const Theme* paperTheme = nullptr;
bool copyable = false;

class ThemedIconEngine final : public QIconEngine {
 public:
  explicit ThemedIconEngine(QString svg) : svg_(std::move(svg)) {}

  QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
             QIcon::State /*state*/) override {
    const QColor color = Theme::current()[mode == QIcon::Disabled ? "faint" : "ink"];
    QSvgRenderer(QString(svg_).replace("currentColor", color.name()).toUtf8())
        .render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    // A button over the canvas is painted at every step.
    const Look look{size, mode, &Theme::current()};
    if (std::exchange(look_, look) == look) return latest_;
    QPixmap image(size);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(&painter, image.rect(), mode, state);
    painter.end();
    return latest_ = image;
  }

 private:
  using Look = std::tuple<QSize, QIcon::Mode, const Theme*>;

  QString svg_;
  Look look_;  // Of the latest pixmap.
  QPixmap latest_;
};

// A click on a slider's groove goes straight there, as on a video's timeline.
class DirectStyle final : public QProxyStyle {
 public:
  DirectStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option,
                  const QWidget* widget) const override {
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    const bool ofIcon =
        metric == PM_ButtonIconSize || metric == PM_SmallIconSize || metric == PM_ToolBarIconSize;
    return ofIcon ? magnified(usual) : usual;
  }
};

}  // namespace

Theme::Theme(const QString& resource) {
  const std::string path = resource.toStdString();
  const Node colors = readJson(readTextFile(path), Origin(path));
  for (const Node& color : colors.asMap()) colors_[toQt(color.key)] = QColor(toQt(color.asText()));
}

const Theme& Theme::light() {
  static const Theme theme(":/themes/light.json");
  return theme;
}

const Theme& Theme::dark() {
  static const Theme theme(":/themes/dark.json");
  return theme;
}

Theme::ForPaper::ForPaper(const Theme& theme) : outer_(std::exchange(paperTheme, &theme)) {}

Theme::ForPaper::~ForPaper() {
  paperTheme = outer_;
}

double magnification() {
  return paperTheme != nullptr ? 1 : appliedScale;
}

const Theme& Theme::current() {
  if (paperTheme != nullptr) return *paperTheme;
  return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QStringList Theme::quantityRoles() {
  return {"error", "impulse", "velocity", "normal", "mass",  "bias",
          "soft",  "area",    "first",    "second", "theory"};
}

QColor Theme::operator[](std::string_view name) const {
  return colors_.value(toQt(name), colors_["ink"]);
}

void Theme::apply(double scale) const {
  appliedScale = scale;
  if (qApp->styleSheet().isEmpty()) QApplication::setStyle(new DirectStyle);
  QApplication::setFont(textFont(magnified(13)));
  const Theme& color = *this;
  QPalette palette(color["panel"], color["paper"]);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, color["ink"]);
    palette.setColor(QPalette::Disabled, role, color["faint"]);
  }
  palette.setColor(QPalette::Base, color["paper"]);
  palette.setColor(QPalette::Highlight, color["accent"]);
  palette.setColor(QPalette::HighlightedText, color["paper"]);
  palette.setColor(QPalette::Link, color["accent"]);
  QApplication::setPalette(palette);

  QString sheet = toQt(readTextFile(":/themes/widgets.qss"));
  for (auto entry = colors_.begin(); entry != colors_.end(); ++entry)
    sheet.replace("@" + entry.key(), entry->name());
  for (const int size : {11, 12, 13, 14, 15, 18, 20, 21, 24, 30})
    sheet.replace(QString("@%1px").arg(size), QString("%1px").arg(magnified(size)));
  qApp->setStyleSheet(sheet);
}

QColor withAlpha(QColor color, double alpha) {
  color.setAlphaF(static_cast<float>(alpha));
  return color;
}

QFont textFont(int pixelSize, QFont::Weight weight) {
  QFont font(QStringList{"Inter", "DejaVu Sans"});
  font.setStyleHint(QFont::SansSerif);
  font.setStyleStrategy(copyable ? QFont::PreferNoShaping : QFont::NoSubpixelAntialias);
  font.setHintingPreference(QFont::PreferVerticalHinting);
  font.setPixelSize(pixelSize);
  font.setWeight(weight);
  return font;
}

QFont codeFont(int pixelSize) {
  QFont font = textFont(pixelSize);
  font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas"});
  font.setStyleHint(QFont::Monospace);
  return font;
}

CopyableText::CopyableText() {
  copyable = true;
}

CopyableText::~CopyableText() {
  copyable = false;
}

bool CopyableText::isOn() {
  return copyable;
}

QIcon themedIcon(const QString& name) {
  return QIcon(new ThemedIconEngine(toQt(readTextFile(":/icons/" + name.toStdString() + ".svg"))));
}

QPushButton* smallButton(const QString& text, const QString& name, const QString& tip) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setProperty("look", "segment");
  button->setToolTip(tip);
  return button;
}

QLabel* plainLabel(const QString& text, const char* look) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setProperty("look", look);
  return label;
}

void setLook(QWidget& widget, const char* look) {
  widget.setProperty("look", look);
  widget.style()->polish(&widget);
}

}  // namespace impulse
