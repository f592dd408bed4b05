#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QMap>
#include <QStringList>
#include <string_view>

class QLabel;
class QPushButton;
class QWidget;

namespace impulse {

/// Named colors from resources/themes. A quantity has one color role in formula, canvas and chart.
class Theme {
 public:
  static const Theme& light();
  static const Theme& dark();
  /// The one that the application's palette was last set from.
  static const Theme& current();

  /// The roles that quantities use, each also a TeX macro.
  static QStringList quantityRoles();

  QColor operator[](std::string_view name) const;
  /// Sets the application's style, font, palette and style sheet, and the `magnification`.
  void apply(double scale = 1) const;

  /// While one exists, pictures are drawn as for paper: in that theme, and not magnified.
  class ForPaper {
   public:
    explicit ForPaper(const Theme& theme = light());
    ForPaper(const ForPaper&) = delete;
    ForPaper& operator=(const ForPaper&) = delete;
    ~ForPaper();

   private:
    const Theme* outer_;
  };

 private:
  explicit Theme(const QString& resource);

  QMap<QString, QColor> colors_;
};

/// How much larger than usual text and pictures are drawn.
double magnification();
inline int magnified(double pixels) {
  return qRound(pixels * magnification());
}

QColor withAlpha(QColor color, double alpha);
QFont textFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixelSize);

/// While one exists, fonts give each character its own glyph. Beside digits Inter swaps in raised
/// signs and brackets that stand for no character, and text copied from a PDF would lose them.
class CopyableText {
 public:
  CopyableText();
  CopyableText(const CopyableText&) = delete;
  CopyableText& operator=(const CopyableText&) = delete;
  ~CopyableText();

  static bool isOn();
};

/// An icon from resources/icons that follows the theme.
QIcon themedIcon(const QString& name);

/// A label that never reads its text as HTML. `look` picks a rule of the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* look = "");

/// Picks another rule for a widget that may already be on show.
void setLook(QWidget& widget, const char* look);
/// A compact button. `name` is its object name.
QPushButton* smallButton(const QString& text, const QString& name, const QString& tip);

inline QString toQt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

}  // namespace impulse
