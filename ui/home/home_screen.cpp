#include "ui/home/home_screen.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

#include "course/lesson/glossary.h"
#include "course/lesson/other_names.h"
#include "course/lesson/search.h"
#include "ui/home/course_shelf.h"
#include "ui/home/engine_shelf.h"
#include "ui/home/lesson_map.h"
#include "ui/home/thumbnails.h"
#include "ui/home/tile.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QString tipOf(const std::string& text) {
  return "<p>" + toQt(text).toHtmlEscaped();
}

// Level with the tiles' pictures.
QHBoxLayout* indentedRow() {
  auto* row = new QHBoxLayout;
  row->setContentsMargins(6, 0, 6, 0);
  row->setSpacing(12);
  return row;
}

}  // namespace

HomeScreen::HomeScreen(Course& course, LearnerFiles& files)
    : course_(course),
      start_(new QPushButton),
      search_(new QLineEdit),
      tally_(plainLabel({}, "muted")),
      map_(new LessonMap(course, 0, static_cast<int>(course.builtIn().size()))),
      engine_(new EngineShelf(course, files)),
      toEngine_(new QPushButton),
      gallery_(new TileGrid),
      results_(new QListWidget) {
  setObjectName("home");
  setAccessibleName("Home");
  setFocusPolicy(Qt::NoFocus);
  setWidgetResizable(true);
  setBackgroundRole(QPalette::Base);
  results_->setObjectName("results");
  results_->setAccessibleName("Search results");
  results_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  results_->setWordWrap(true);
  results_->hide();
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(30, 18, 26, 16);
  column->setSpacing(12);
  column->addLayout(makeHeader());
  column->addWidget(results_, 1);
  column->addWidget(makeShelves(), 1);
  setWidget(content);

  connect(&painter_, &QTimer::timeout, this, &HomeScreen::drawNextTile);
  connect(&course, &Course::progressChanged, this, &HomeScreen::refresh);
  connect(search_, &QLineEdit::textChanged, this, &HomeScreen::search);
  connect(search_, &QLineEdit::returnPressed, this, [this] { openResult(results_->currentRow()); });
  for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
    connect(results_, signal, this,
            [this](QListWidgetItem* item) { openResult(results_->row(item)); });
  connect(start_, &QPushButton::clicked, this, [this] {
    const std::string id = course_.progress().lastCourse;
    if (course_.progress().courseWith(id) != nullptr) return emit courseChosen(id, true);
    const auto [lesson, page] = course_.lastStop().value_or(Course::Stop{});
    course_.goTo(lesson, page);
  });
  connect(toEngine_, &QPushButton::clicked, this, [this] {
    search_->clear();
    // Once the layouts have placed it.
    QTimer::singleShot(0, this, [this] {
      ensureWidgetVisible(engine_);
      if (QWidget* part = engine_->nextPart()) part->setFocus();
    });
  });
  connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
    if (qobject_cast<Tile*>(now) != nullptr && isAncestorOf(now)) ensureWidgetVisible(now, 0, 0);
  });
}

QLayout* HomeScreen::makeHeader() {
  start_->setObjectName("start");
  start_->setProperty("look", "primary");
  search_->setObjectName("search");
  search_->setAccessibleName("Search");
  search_->setPlaceholderText("Search lessons, terms and scenes");
  search_->setMaximumWidth(440);
  search_->installEventFilter(this);
  start_->installEventFilter(this);
  auto* name = new QVBoxLayout;
  name->setSpacing(0);
  name->addWidget(plainLabel("Impulse Lab", "banner"));
  QLabel* lead = plainLabel("Watch a 2D physics engine think.", "lead");
  lead->setWordWrap(true);
  name->addWidget(lead);
  QHBoxLayout* row = indentedRow();
  row->addLayout(name, 4);
  toEngine_->setObjectName("toEngine");
  toEngine_->setProperty("look", "link");
  toEngine_->setToolTip("The functions that you write in the lessons");
  row->addWidget(toEngine_);
  row->addWidget(start_);
  row->addWidget(search_, 3);
  return row;
}

QLayout* HomeScreen::makeOwnRow() {
  QHBoxLayout* row = indentedRow();
  row->addWidget(plainLabel("Your own work:", "lead"));
  const auto add = [&](const QString& text, const char* name, const char* tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    row->addWidget(button);
    return button;
  };
  connect(add("New sandbox", "newSandbox", "Draw a scene (Ctrl+N)"), &QPushButton::clicked, this,
          &HomeScreen::sandboxWanted);
  connect(add("Paste points…", "pastePoints", "Step through a polygon of yours (Ctrl+V)"),
          &QPushButton::clicked, this, &HomeScreen::pasteWanted);
  connect(add("Open…", "openFile", "A course, a lesson, a scene, an experiment or points (Ctrl+O)"),
          &QPushButton::clicked, this, &HomeScreen::openWanted);
  recent_ = new QMenu(this);
  add("Recent ▾", "recent", "")->setMenu(recent_);
  resume_ = add("Back to your work ›", "resumeWork", "");
  resume_->setProperty("look", "primary");
  connect(resume_, &QPushButton::clicked, this, [this] { course_.goTo(none, 0); });
  row->addStretch();
  return row;
}

QWidget* HomeScreen::makeShelves() {
  auto* reset = new QPushButton("Reset progress…");
  reset->setObjectName("resetProgress");
  reset->setProperty("look", "link");
  connect(reset, &QPushButton::clicked, this, &HomeScreen::resetWanted);
  tally_->setObjectName("tally");
  QHBoxLayout* progress = indentedRow();
  progress->addStretch();
  progress->addWidget(tally_);
  progress->addWidget(reset);
  QHBoxLayout* heading = indentedRow();
  heading->addWidget(plainLabel("Gallery", "title"));

  shelves_ = new QWidget;
  auto* column = new QVBoxLayout(shelves_);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(makeOwnRow());
  courses_ = new CourseShelf(course_, *resume_);
  connect(courses_, &CourseShelf::chosen, this,
          [this](const std::string& id) { emit courseChosen(id, false); });
  column->addWidget(courses_);
  column->addWidget(map_);
  column->addLayout(progress);
  column->addWidget(engine_);
  column->addSpacing(12);
  column->addLayout(heading);
  column->addWidget(gallery_);
  column->addStretch(1);
  return shelves_;
}

void HomeScreen::fillGallery() {
  for (const QFileInfo& file : QDir(":/scenes").entryInfoList())
    scenes_.push_back(
        {file.filePath(), readScene(loadSceneDocument(file.filePath().toStdString()))});
  std::ranges::sort(scenes_, {}, [](const GalleryScene& each) { return each.scene.name; });
  for (const GalleryScene& each : scenes_) {
    auto* tile = new Tile(toQt(each.scene.name), [&each] { return thumbnailOf(each.scene); });
    tile->setObjectName(QFileInfo(each.path).fileName());
    tile->setToolTip(tipOf(each.scene.description));
    gallery_->add(tile);
    tile->show();
    connect(tile, &Tile::clicked, this, [this, &each] { emit sceneChosen(each.path); });
  }
}

void HomeScreen::showEvent(QShowEvent* /*event*/) {
  if (scenes_.empty()) fillGallery();
  refresh();
}

void HomeScreen::refresh() {
  if (!isVisible()) return;
  const std::optional<Course::Stop> last = course_.lastStop();
  tally_->setText(map_->refresh(last));
  courses_->refresh();
  engine_->refresh();
  toEngine_->setText("Your engine: " + engine_->tally());
  resume_->setVisible(course_.document() != nullptr);
  if (const auto* known = course_.progress().courseWith(course_.progress().lastCourse)) {
    const QString title =
        fontMetrics().elidedText(toQt(known->title), Qt::ElideRight, magnified(160));
    start_->setText("Continue " + QString(title).replace("&", "&&") + " ›");
  } else {
    start_->setText(last ? QString("Continue lesson %1, page %2 ›")
                               .arg(course_.numberOf(last->first))
                               .arg(last->second + 1)
                         : "Start the first lesson ›");
  }
  gallery_->arrange();
  painter_.start(0);
}

void HomeScreen::drawNextTile() {
  if (!isVisible() || (!map_->drawNextTile() && !gallery_->drawNextTile())) painter_.stop();
}

void HomeScreen::drawAllTiles() {
  while (painter_.isActive()) drawNextTile();
}

void HomeScreen::focusStart() {
  search_->clear();
  verticalScrollBar()->setValue(0);
  start_->setFocus();
}

void HomeScreen::focusGallery() {
  search_->clear();
  // Once the layouts have placed it.
  QTimer::singleShot(0, this, [this] {
    if (gallery_->tiles().empty()) return;
    verticalScrollBar()->setValue(shelves_->y() + tally_->y() - 20);
    gallery_->tiles().front()->setFocus();
  });
}

void HomeScreen::focusSearch() {
  verticalScrollBar()->setValue(0);
  search_->setFocus();
  search_->selectAll();
}

void HomeScreen::addResult(const std::string& title, const std::string& text,
                           std::function<void()> open) {
  results_->addItem(toQt(title) + QChar::LineSeparator +
                    results_->fontMetrics().elidedText(toQt(text), Qt::ElideRight, width() - 110));
  resultActions_.push_back(std::move(open));
}

void HomeScreen::addPageResult(int lesson, int page, const std::string& text) {
  const Lesson& found = course_.lessons()[lesson];
  addResult(say("Lesson {}, {}  ›  {}", {found.number(), found.title, found.pages[page].title}),
            text, [this, lesson, page] { course_.goTo(lesson, page); });
}

void HomeScreen::addOtherNames(const std::string& query, bool exact) {
  for (const NameFound& found : searchOtherNames(query)) {
    if (found.exact != exact) continue;
    const Counterpart& ours = *found.counterpart;
    const int term = glossary().indexOf(ours.term, {});
    const std::string said =
        say("{} ({}): see “{}” in our code.", {found.name->name, found.name->engines, ours.here});
    addResult("Glossary  ›  " + ours.term, said + " " + wordsOf(glossary().terms[term].meaning),
              [this, term] { emit termChosen(term); });
    if (!exact) continue;
    const int lesson = course_.indexOf(ours.lesson);
    const std::vector<Page>& pages = course_.lessons()[lesson].pages;
    const auto page = std::ranges::find(pages, ours.page, &Page::title);
    if (page != pages.end()) addPageResult(lesson, static_cast<int>(page - pages.begin()), said);
  }
}

void HomeScreen::search() {
  const std::string query = search_->text().trimmed().toStdString();
  shelves_->setVisible(query.empty());
  results_->setVisible(!query.empty());
  results_->clear();
  resultActions_.clear();
  if (query.empty()) return;
  addOtherNames(query, true);
  for (int i = 0; i < std::ssize(glossary().terms); ++i) {
    const Definition& term = glossary().terms[i];
    if (hasAllWords(term.name.source, query))
      addResult("Glossary  ›  " + term.name.source, wordsOf(term.meaning),
                [this, i] { emit termChosen(i); });
  }
  for (const Found& found : searchLessons(course_.builtIn(), query))
    addPageResult(found.lesson, found.page, found.excerpt);
  for (const GalleryScene& each : scenes_) {
    if (hasAllWords(each.scene.name + " " + each.scene.description, query))
      addResult("Gallery  ›  " + each.scene.name, each.scene.description,
                [this, &each] { emit sceneChosen(each.path); });
  }
  addOtherNames(query, false);
  if (resultActions_.empty()) results_->addItem("Nothing has all of these words.");
  results_->setCurrentRow(resultActions_.empty() ? none : 0);
}

void HomeScreen::openResult(int row) {
  // A click may count as an activation too.
  if (!isVisible() || row < 0 || row >= std::ssize(resultActions_)) return;
  const std::function<void()> open = resultActions_[row];  // It may clear the search.
  open();
}

bool HomeScreen::eventFilter(QObject* target, QEvent* event) {
  const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
  if (target == search_ && key == Qt::Key_Escape) search_->clear();
  if (target == search_ && (key == Qt::Key_Up || key == Qt::Key_Down))
    return QApplication::sendEvent(results_, event);
  if (target != start_ || (key != Qt::Key_Return && key != Qt::Key_Enter))
    return QScrollArea::eventFilter(target, event);
  start_->click();
  return true;
}

}  // namespace impulse
