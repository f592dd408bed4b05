#pragma once

#include <QScrollArea>
#include <QTimer>

#include "formats/scene/scene.h"
#include "ui/models/course.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QPushButton;

namespace impulse {

class CourseShelf;
class EngineShelf;
class LearnerFiles;
class LessonMap;
class TileGrid;

/// The series as a map with the learner's progress, their courses and engine, the gallery, and a
/// search.
class HomeScreen : public QScrollArea {
  Q_OBJECT

 public:
  HomeScreen(Course& course, LearnerFiles& files);

  QMenu& recentMenu() { return *recent_; }
  void focusStart();
  void focusGallery();
  void focusSearch();
  /// Follows the progress, the theme and the magnification.
  void refresh();
  /// Now, rather than one by one.
  void drawAllTiles();

 signals:
  void sceneChosen(const QString& path);
  void termChosen(int index);
  /// At the page that was open last, or at its map.
  void courseChosen(const std::string& id, bool resumes);
  void resetWanted();
  void sandboxWanted();
  void pasteWanted();
  void openWanted();

 protected:
  void showEvent(QShowEvent* event) override;
  bool eventFilter(QObject* target, QEvent* event) override;

 private:
  struct GalleryScene {
    QString path;
    Scene scene;
  };

  QLayout* makeHeader();
  QLayout* makeOwnRow();
  QWidget* makeShelves();
  void fillGallery();
  void drawNextTile();
  void search();
  void addResult(const std::string& title, const std::string& text, std::function<void()> open);
  void addPageResult(int lesson, int page, const std::string& text);
  /// Those of which the query is the whole name, or else the others.
  void addOtherNames(const std::string& query, bool exact);
  void openResult(int row);

  Course& course_;
  std::vector<GalleryScene> scenes_;
  QPushButton* start_;
  QLineEdit* search_;
  QMenu* recent_ = nullptr;
  QPushButton* resume_ = nullptr;
  QLabel* tally_;
  CourseShelf* courses_ = nullptr;
  LessonMap* map_;
  EngineShelf* engine_;
  QPushButton* toEngine_;
  TileGrid* gallery_;
  QListWidget* results_;
  QWidget* shelves_ = nullptr;
  std::vector<std::function<void()>> resultActions_;
  QTimer painter_;  ///< Draws one picture at a time, so that the screen is usable at once.
};

}  // namespace impulse
