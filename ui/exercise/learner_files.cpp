#include "ui/exercise/learner_files.h"

#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

#include "course/exercise/engine_folder.h"
#include "ui/theme/theme.h"

namespace impulse {

LearnerFiles::LearnerFiles(Course& course, const std::string& usualFolder)
    : course_(course),
      folder_(course.progress().engineFolder.empty() ? usualFolder
                                                     : course.progress().engineFolder) {
  // It polls for the same reasons as the reloader does.
  timer_.setInterval(250);
  connect(&timer_, &QTimer::timeout, this, &LearnerFiles::poll);
  connect(&course, &Course::leaving, this, &LearnerFiles::save);
  connect(&course, &Course::moved, this, &LearnerFiles::openPage);
  connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &LearnerFiles::review);
  review();
}

LearnerFiles::~LearnerFiles() {
  for (auto& [name, file] : files_) {
    if (file.isUnsaved()) file.sync();
  }
}

std::string LearnerFiles::pathOf(const std::string& name) const {
  return folder_.empty() ? "" : folder_ + "/" + name;
}

// A lesson from disk may use a built-in exercise's name, or another course's, so it has a folder of
// its own.
WorkFile& LearnerFiles::fileOf(const Lesson& lesson, const Exercise& exercise) {
  const std::string group = lesson.course.empty() ? "lessons/" : "courses/" + lesson.course + "/";
  const std::string name =
      (lesson.isBuiltIn() ? "" : group + lesson.id + "/") + exercise.fileName();
  WorkFile& file = files_.try_emplace(name, pathOf(name), exercise.starter).first->second;
  file.setStarter(exercise.starter);
  return file;
}

void LearnerFiles::openPage() {
  open_ = nullptr;
  reported_.clear();
  if (const Exercise* exercise = course_.exercise()) {
    WorkFile& file = fileOf(*course_.lesson(), *exercise);
    announce(file, file.sync());
    open_ = &file;
    timer_.start();
  }
  if (open_ != nullptr || course_.atHome()) review();
}

void LearnerFiles::edit(const std::string& text) {
  if (open_ == nullptr) return;
  open_->edit(text);
  if (folder_.empty()) review();
}

void LearnerFiles::poll() {
  bool wanted = false;
  for (auto& [name, file] : files_) {
    if (&file != open_ && !file.isUnsaved()) continue;
    wanted = true;
    const std::string trouble = file.trouble();
    const WorkFile::Outcome outcome = file.poll();
    announce(file, outcome);
    if (outcome.saved || outcome.reloaded || trouble != file.trouble()) review();
  }
  if (!wanted) timer_.stop();
}

QString LearnerFiles::save() {
  QString trouble;
  bool saved = false;
  for (auto& [name, file] : files_) {
    if (!file.isUnsaved()) continue;
    announce(file, file.sync());
    saved = true;
    if (file.isUnsaved()) trouble = toQt(file.trouble());
  }
  if (saved) review();
  return trouble;
}

// Messages come later, so that they outlast the change of page that caused them.
void LearnerFiles::announce(const WorkFile& file, const WorkFile::Outcome& outcome) {
  const auto tell = [this](const std::string& message) {
    QTimer::singleShot(0, this, [this, message] { emit problem(toQt(message)); });
  };
  if (outcome.saved) fillFolder();
  if (outcome.reloaded && &file == open_) emit reloaded();
  if (!outcome.setAside.empty())
    tell("Another program changed this file before your typing was saved. Your typing is in " +
         file.path() + ", and the other version is kept as " + outcome.setAside + ".");
  if (file.isUnsaved() && !file.trouble().empty() &&
      std::exchange(reported_, file.trouble()) != file.trouble())
    tell("Your code is not saved. It is kept until you quit, and saved as soon as it can be. " +
         file.trouble());
}

void LearnerFiles::fillFolder() {
  if (std::exchange(filled_, true)) return;
  try {
    startEngineFolder(folder_, false);
  } catch (const InputError& error) {
    emit problem(QString("The rest of your engine's folder is missing. ") + error.what());
  }
}

void LearnerFiles::showFolder() {
  if (folder_.empty()) {
    emit problem("Choose a folder for your engine first.");
    return;
  }
  save();
  filled_ = false;
  fillFolder();
  if (!QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(folder_))))
    emit problem("No file manager answered. Your engine is in " + toQt(folder_));
}

void LearnerFiles::setFolder(const std::string& folder) {
  if (folder == folder_) return;
  save();
  folder_ = folder;
  filled_ = false;
  course_.changeProgress([&](Progress& progress) { progress.engineFolder = folder; });
  for (auto& [name, file] : files_) file.moveTo(pathOf(name));
  for (auto& [name, file] : files_) announce(file, file.sync());
  review();
}

const WorkFile& LearnerFiles::readFileOf(const Lesson& lesson, const Exercise& exercise) {
  WorkFile& file = fileOf(lesson, exercise);
  announce(file, file.sync());
  if (!file.trouble().empty() && !file.isUnsaved()) throw InputError(file.trouble());
  return file;
}

void LearnerFiles::addCode(const Lesson& lesson, const WorkFile* last, LearnerCode& code) {
  for (const Page& page : lesson.pages) {
    const auto* exercise = page.find<Exercise>();
    if (exercise == nullptr) continue;
    const WorkFile& file = readFileOf(lesson, *exercise);
    code[exercise->name] = file.text();
    if (&file == last) return;
  }
}

LearnerCode LearnerFiles::builtInCode() {
  LearnerCode code;
  for (const Lesson& lesson : course_.builtIn()) addCode(lesson, nullptr, code);
  return code;
}

LearnerCode LearnerFiles::codeForPage() {
  LearnerCode code;
  // A course's own exercises are graded with our built-in solutions, so they run with those here.
  const bool homework = course_.inCurriculum() && !course_.lesson()->isBuiltIn();
  for (int i = 0; i <= course_.lessonIndex(); ++i) {
    const Lesson& lesson = course_.lessons()[i];
    if (!homework || !lesson.isBuiltIn()) addCode(lesson, open_, code);
  }
  return code;
}

HandIn LearnerFiles::handIn() {
  return handInOf(*course_.curriculum(), course_.progress(),
                  [this](const Lesson& lesson, const Exercise& exercise) {
                    return readFileOf(lesson, exercise).text();
                  });
}

void LearnerFiles::review() {
  std::map<Progress::PageName, bool> flipped;
  for (int i = 0; i < std::ssize(course_.lessons()) && !course_.lecturing(); ++i) {
    for (const Page& page : course_.lessons()[i].pages) {
      const auto* exercise = page.find<Exercise>();
      if (exercise == nullptr) continue;
      const Progress::PageName name = course_.nameOf(i, page);
      const Progress::Work work = course_.progress().workOn(name);
      if (work.passed.empty()) continue;
      WorkFile& file = fileOf(course_.lessons()[i], *exercise);
      if (&file != open_ && !file.isUnsaved()) file.sync();
      const bool changed = digestOf(file.text()) != work.passed;
      if (changed != work.changed) flipped[name] = changed;
    }
  }
  if (!flipped.empty()) {
    course_.changeProgress([&](Progress& progress) {
      for (const auto& [name, changed] : flipped) progress.pages[name].work.changed = changed;
    });
  }
  emit stateChanged();
}

}  // namespace impulse
