#pragma once

#include <QWidget>

#include "ui/models/sandbox.h"
#include "ui/sandbox/properties.h"

class QGridLayout;

namespace impulse {

/// A field for each key of what was chosen when it was made. An empty field leaves its key out.
class PropertyForm : public QWidget {
  Q_OBJECT

 public:
  explicit PropertyForm(Sandbox& sandbox);

  /// Whether it has the right fields for what is chosen now.
  bool fits() const;
  /// Shows the scene's values.
  void refresh();
  void focusFirstField();

 signals:
  /// Return was pressed in a field.
  void entered();

 private:
  /// Is given a value's text, which is empty for the default; or nothing, if the values differ.
  using ValueDisplay = std::function<void(const std::optional<QString>&)>;

  void addSection(const PropertySection& section);
  QWidget* makeSwitch(const PropertySection& section, const SceneKey& key);
  QWidget* makeList(const PropertySection& section, const SceneKey& key);
  QWidget* makeLine(const PropertySection& section, const SceneKey& key);
  QString usualText(const SceneKey& key) const;
  std::optional<QString> sharedText(const SceneKey& key,
                                    const std::vector<const Node*>& owners) const;
  void assign(const PropertySection& section, const SceneKey& key, const QString& text);

  Sandbox& sandbox_;
  Ids ids_;
  bool inDegrees_;
  const std::vector<PropertySection> sections_;
  QGridLayout* grid_;
  std::vector<ValueDisplay> displays_;  ///< One for each key of each section.
};

}  // namespace impulse
