#include "ui/shell/document_file.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "lab/experiment/experiment.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int copyMilliseconds = 1500;
constexpr int watchMilliseconds = 400;

// Its keys in the order that the manual has them.
Node sceneFile(Node scene) {
  for (const char* last : {"bodies", "joints"}) {
    const auto found = std::ranges::find(scene.items, last, &Node::key);
    if (found != scene.items.end()) std::rotate(found, found + 1, scene.items.end());
  }
  return scene;
}

// Empty for what is built in, or came from standard input.
QString fileOnDisk(const std::string& path) {
  return path.empty() || path == "-" || path.starts_with(':')
             ? ""
             : QFileInfo(toQt(path)).absoluteFilePath();
}

int askAboutLoss(QWidget& window, const QString& path, const std::string& loss) {
  QMessageBox box(
      QMessageBox::Warning, "Save",
      "If you save over " + QFileInfo(path).fileName() + ", it loses " + toQt(loss) + ".",
      QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, &window);
  box.setTextFormat(Qt::PlainText);
  box.button(QMessageBox::Yes)->setText("Save anyway");
  box.button(QMessageBox::No)->setText("Save as…");
  box.setDefaultButton(QMessageBox::No);
  return box.exec();
}

}  // namespace

DocumentFile::DocumentFile(MainWindow& window, QString recoveryFolder)
    : window_(window), recovery_(window, std::move(recoveryFolder)) {
  Course& course = window.course();
  course.guardDocument([this] { return mayDrop(); });
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &DocumentFile::keepCopy);
  connect(&watch_, &QTimer::timeout, this, [this] {
    if (recovery_.isLost() && !timer_.isActive()) timer_.start(copyMilliseconds);
    followFile();
  });
  watch_.start(watchMilliseconds);
  connect(&course, &Course::documentOpened, this, &DocumentFile::adopt);
  connect(&course, &Course::leaving, this, [this] {
    if (!window_.course().atHome()) window_.canvas().keepCamera();
  });
  connect(&course, &Course::lessonOpened, this, [this] {
    page_ = {};
    showTitle();
  });
  connect(&course, &Course::moved, this, [this, &course] {
    const Course::Stop stop{course.lessonIndex(), course.pageIndex()};
    if (std::exchange(pageStop_, stop) != stop) page_ = {};
    showTitle();
  });
  const WorkspaceModel& model = window.session().model;
  connect(&model, &WorkspaceModel::changed, this, [this] {
    if (window_.course().atDocument() && !timer_.isActive()) timer_.start(copyMilliseconds);
  });
  // To be sure takes long in a large scene, so that waits for the timer.
  connect(&model, &WorkspaceModel::edited, this, [this] {
    if (!window_.course().atDocument()) return;
    noteSceneFile({});
    if (!std::exchange(modified_, true)) showTitle();
  });
  showTitle();
}

const Workspace& DocumentFile::workspace() const {
  return window_.course().documentWorkspace();
}

DocumentFile::Target& DocumentFile::shownTarget() {
  return window_.course().atDocument() ? document_ : page_;
}

const Workspace& DocumentFile::workspaceFor(const Target& target) const {
  return &target == &document_ ? workspace() : window_.session().model.workspace();
}

QString DocumentFile::shownPath() const {
  const Course& course = window_.course();
  if (course.atHome()) return {};
  if (course.atDocument()) return document_.path;
  return page_.path.isEmpty() ? fileOnDisk(course.lesson()->path) : page_.path;
}

std::string DocumentFile::companions() const {
  return QFileInfo(window_.preferences().fileName()).dir().filePath("scenes").toStdString();
}

void DocumentFile::showTitle() {
  const Course& course = window_.course();
  const QString file = QFileInfo(shownPath()).fileName();
  QString name = course.atHome() ? "" : toQt(course.titleOf(course.lessonIndex()));
  if (!file.isEmpty()) name = course.inLesson() ? name + " (" + file + ")" : file;
  window_.setWindowTitle(name.isEmpty() ? "Impulse Lab[*]"
                                        : name.replace("[*]", "[*][*]") + "[*] — Impulse Lab");
  window_.setWindowModified(modified_ && course.atDocument() && !course.atHome());
}

// Looking around is not a change, and neither is playing with a sandbox's run.
DocumentFile::State DocumentFile::state() const {
  Experiment experiment = experimentOf(workspace());
  if (experiment.sandbox) experiment.inputs.clear();
  Node rest = experimentNode(experiment);
  for (const char* key : {"scene", "cursor", "fingerprint", "last_frame", "select", "show",
                          "step_by", "followed", "camera", "follow", "speed"})
    rest.remove(key);
  return {compactJson(experiment.document), compactJson(rest)};
}

bool DocumentFile::isUnsaved() const {
  return window_.course().document() != nullptr && state() != saved_;
}

void DocumentFile::adopt() {
  const Document& document = *window_.course().document();
  const QString path = fileOnDisk(document.path);
  document_ = {path, document.isPlain, QFileInfo(path).lastModified()};
  saved_ = state();
  window_.sandbox().history().clear();
  keepCopy();
  if (!document.warning.empty()) window_.notices().warn(toQt(document.warning));
}

void DocumentFile::openAsEditor(Workspace workspace, const std::function<void()>& then) {
  Course& course = window_.course();
  Document editor{std::move(workspace)};
  // A polygon becomes something else, and a lesson's files are not the sandbox's to write.
  const QString path =
      course.inLesson() || window_.session().model.scene() == nullptr ? "" : shownPath();
  if (!path.isEmpty()) editor.name = QFileInfo(path).fileName().toStdString();
  const Target before = shownTarget();
  editor.path = path.toStdString();
  editor.isPlain = !path.isEmpty() && (before.path.isEmpty() || before.isPlain);
  // So that a change by another program since it was opened is still asked about.
  const bool isStale = !before.path.isEmpty() && QFileInfo(path).lastModified() != before.changedAt;
  const Workspace& shown = window_.session().model.workspace();
  const bool differs =
      !path.isEmpty() && (!shown.given.empty() || !shown.scene()->startingChanges().empty());
  course.open(std::move(editor), 0, [this, then, isStale, differs] {
    if (isStale) document_.changedAt = {};
    if (differs) {
      saved_.scene.clear();
      keepCopy();
    }
    if (then) then();
  });
}

QString DocumentFile::keepCompanion(const QString& path) const {
  try {
    QDir().mkpath(toQt(companions()));
    saveFile(companionOf(path.toStdString(), companions()),
             compactJson(experimentNode(experimentOf(workspace()))));
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

bool DocumentFile::write(Target& target, const QString& path, bool plain) {
  const bool isDocument = &target == &document_;
  const Workspace& saved = workspaceFor(target);
  try {
    if (plain && saved.scene() == nullptr)
      throw InputError("A polygon is no scene. End the name in .ilab, or open it in the sandbox.");
    saveFile(path.toStdString(), readableJson(plain ? sceneFile(saved.scene()->startDocument())
                                                    : experimentNode(experimentOf(saved))));
  } catch (const InputError& error) {
    window_.notices().warn(QString("Nothing was saved. ") + error.what());
    return false;
  }
  window_.course().noteRecent(path.toStdString());
  const QString news = "Saved " + QDir::toNativeSeparators(path);
  // Outside the sandbox it is only an export, and the work is as unsaved as it was.
  if (plain && !saved.sandbox) {
    window_.notices().confirm(news + ", which holds only the scene.");
    return false;
  }
  target = {path, plain, QFileInfo(path).lastModified(), true};
  if (const QString trouble = plain ? keepCompanion(path) : ""; !trouble.isEmpty()) {
    window_.notices().warn(news + ", but not its charts, forks and view. " + trouble);
    saved_.scene = state().scene;
    keepCopy();
    return !isUnsaved();
  }
  const bool hasMore = plain && (!saved.charts.empty() || !saved.scene()->forks().empty());
  window_.notices().confirm(hasMore ? news +
                                          " as a plain scene. Its charts and forks are kept on "
                                          "this computer; an .ilab file would take them along."
                                    : news);
  if (isDocument) {
    window_.course().nameDocument(QFileInfo(path).fileName().toStdString());
    saved_ = state();
    keepCopy();
  }
  showTitle();
  return true;
}

bool DocumentFile::chooseAndWrite(Target& target) {
  const Workspace& saved = workspaceFor(target);
  const QString own = toQt(experimentEnding);
  const bool isOwnScene =
      &target == &page_ && !window_.course().inLesson() && !shownPath().isEmpty();
  const QString name =
      isOwnScene ? QFileInfo(shownPath()).completeBaseName() : suggestedName(saved.title);
  const QString path =
      askWhereToSave(window_, "Save as", target.path.isEmpty() ? name + "." + own : target.path,
                     saved.scene() != nullptr ? QStringList{own, "json"} : QStringList{own});
  return !path.isEmpty() && write(target, QFileInfo(path).absoluteFilePath(),
                                  path.endsWith(".json", Qt::CaseInsensitive));
}

bool DocumentFile::saveTo(Target& target) {
  if (target.path.isEmpty()) return chooseAndWrite(target);
  const QDateTime now = QFileInfo(target.path).lastModified();
  if (now.isValid() && now != target.changedAt) {
    if (QMessageBox::question(&window_, "Changed elsewhere",
                              "The file has changed since it was opened or saved here. Replace it?",
                              QMessageBox::Yes | QMessageBox::Cancel,
                              QMessageBox::Cancel) != QMessageBox::Yes)
      return false;
  } else if (!target.wasWritten && workspace().sandbox) {
    const std::string loss = lostByEditing(target.path.toStdString());
    const int answer = loss.empty() ? QMessageBox::Yes : askAboutLoss(window_, target.path, loss);
    if (answer != QMessageBox::Yes) return answer == QMessageBox::No && chooseAndWrite(target);
  }
  return write(target, QString(target.path), target.isPlain);
}

void DocumentFile::readyToSave() {
  window_.gestures().finish();
  if (!window_.course().atHome()) window_.canvas().keepCamera();
}

bool DocumentFile::save() {
  readyToSave();
  return saveTo(shownTarget());
}

bool DocumentFile::saveAs() {
  readyToSave();
  return chooseAndWrite(shownTarget());
}

bool DocumentFile::mayDrop() {
  readyToSave();
  if (!isUnsaved()) return true;
  window_.session().player.setPlaying(false);
  QMessageBox box(
      QMessageBox::Question, "Unsaved work",
      "Save the changes to " +
          (document_.path.isEmpty() ? "your work" : QFileInfo(document_.path).fileName()) + "?",
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(QMessageBox::Save);
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveTo(document_));
}

// A chart's command line can name the file while that has the sandbox's scene.
void DocumentFile::noteSceneFile(const QString& path) {
  WorkspaceModel& model = window_.session().model;
  if (const std::string file = path.toStdString();
      model.workspace().sandbox && model.workspace().sceneFile != file)
    model.adjust([file](Workspace& workspace) { workspace.sceneFile = file; });
}

bool DocumentFile::keepCopy() {
  const State now = state();
  modified_ = now != saved_;
  showTitle();
  noteSceneFile(document_.isPlain && now.scene == saved_.scene ? document_.path : "");
  if (!modified_) recovery_.drop();
  return !modified_ || recovery_.keep(workspace());
}

void DocumentFile::offerRecovery() {
  recovery_.offer([this] {
    saved_ = {};
    return keepCopy();
  });
}

// Unless the scene was also changed here, which the next save asks about.
void DocumentFile::followFile() {
  Session& session = window_.session();
  if (!document_.isPlain || !window_.showsSandbox() || session.worker.busy() ||
      QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
    return;
  const QDateTime now = QFileInfo(document_.path).lastModified();
  if (!now.isValid() || now == document_.changedAt || std::exchange(lookedAt_, now) == now) return;
  window_.gestures().finish();
  if (compactJson(window_.sandbox().scene()) != saved_.scene) return;
  session.worker.run(
      "Reading it again…", this,
      [path = document_.path.toStdString()] { return editable(loadSceneDocument(path)); },
      [this, now, path = document_.path](const Node& loaded) {
        if (path != document_.path || !window_.sandbox().active() ||
            !window_.sandbox().change("a reload", [&](Node& scene) { scene = loaded; }))
          return;
        document_.changedAt = now;
        document_.wasWritten = false;
        saved_.scene = compactJson(window_.sandbox().scene());
        keepCopy();
      },
      [this](const InputError& error) {
        window_.notices().warn(QString("The last good version is still shown. ") + error.what());
      });
}

}  // namespace impulse
