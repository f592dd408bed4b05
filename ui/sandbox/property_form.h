#pragma once

#include <QWidget>

#include "ui/models/sandbox.h"
#include "ui/sandbox/properties.h"

class QGridLayout;

namespace impulse {

/// A field for each key of one body or joint, or with an empty id of the scene. An empty field
/// leaves its key out.
class PropertyForm : public QWidget {
  Q_OBJECT

 public:
  PropertyForm(Sandbox& sandbox, std::string id);

  /// Shows the scene's values.
  void refresh();

 signals:
  /// Return was pressed in a field.
  void entered();

 private:
  /// Finds the map that holds a key, or null.
  using Locator = std::function<Node*(Node& scene)>;

  void addSection(const QString& title, const SceneKeys& keys, const Locator& locate);
  QWidget* fieldFor(const SceneKey& key, const Locator& locate);
  void assign(const SceneKey& key, const Locator& locate, const QString& text);

  Sandbox& sandbox_;
  std::string id_;
  QGridLayout* grid_;
  std::vector<std::function<void(Node& scene)>> refreshers_;
};

}  // namespace impulse
