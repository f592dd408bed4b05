#pragma once

#include <QFont>
#include <QObject>
#include <QPainterPath>

namespace impulse {

/// The program's own font, for the letters that TeX's fonts lack. A variant is MathML's name for a
/// style, such as "bold-italic".
class Letters : public QObject {
  Q_OBJECT

 public:
  explicit Letters(QStringList families) : families_(std::move(families)) {}

  const QStringList& families() const { return families_; }

  /// In em. MathJax calls it.
  Q_INVOKABLE double widthOf(const QString& text, const QString& variant) const;
  /// In 1/1000 em. Throws `InputError` if no font has one of the letters.
  QPainterPath outlineOf(const QString& text, const QString& variant) const;

 private:
  QFont fontFor(const QString& variant) const;

  QStringList families_;
};

}  // namespace impulse
