#include "formats/site/site_folder.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <vector>

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

std::string sha256Of(const QByteArray& bytes) {
  return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

[[noreturn]] void refusePath(const QString& path, const std::string& cause) {
  throw InputError(Origin(path.toStdString()), cause);
}

bool moveFile(const QString& from, const QString& to) {
  return QDir().mkpath(QFileInfo(to).path()) && QDir().rename(from, to);
}

}  // namespace

SiteRecord readSiteRecord(const std::string& path) {
  // While files are swapped, it lists those of two sites.
  const Node document = readJson(readTextFile(path), Origin(path), 2 * SiteFolder::mostFiles);
  document.checkFormat("site", siteFormat);
  document.allowOnly({"format", "files"});
  // All that a site ever has, so that no record can name a file outside the folder.
  static const QRegularExpression siteName(R"(\A([a-z0-9-]+/)?[a-z0-9-]+\.(html|css|js|svg)\z)");
  SiteRecord record;
  for (const Node& file : document.required("files").asMap()) {
    if (!QString::fromStdString(file.key).contains(siteName))
      file.fail("a site has no file of this name");
    for (const Node& hash : file.asList()) record[file.key].insert(hash.asText());
  }
  return record;
}

SiteFolder::SiteFolder(const std::string& path)
    : folder_(QDir::cleanPath(QString::fromStdString(path))) {
  if (path.empty()) throw InputError("name a folder for the site");
  const QFileInfo info(folder_.path());
  if (info.exists() && !info.isDir()) refusePath(folder_.path(), "this is a file, not a folder");
  if (!info.dir().exists())
    refusePath(folder_.path(), "cannot make it: the folder that it is in does not exist");
  const QString recordPath = pathOf(recordName);
  if (leadsAway(recordName)) refusePath(recordPath, "this is a link; move it away");
  if (QFileInfo::exists(recordPath)) record_ = readSiteRecord(recordPath.toStdString());
}

QString SiteFolder::pathOf(const std::string& name) const {
  return folder_.filePath(QString::fromStdString(name));
}

bool SiteFolder::leadsAway(const std::string& name) const {
  return QFileInfo(pathOf(name)).isSymLink() ||
         QFileInfo(pathOf(name.substr(0, name.find('/')))).isSymLink();
}

bool SiteFolder::isOurs(const std::string& name) const {
  const auto known = record_.find(name);
  QFile file(pathOf(name));
  return known != record_.end() && !leadsAway(name) && QFileInfo(file).isFile() &&
         static_cast<std::size_t>(file.size()) <= mostBytes && file.open(QIODevice::ReadOnly) &&
         known->second.contains(sha256Of(file.readAll()));
}

void SiteFolder::checkFree(const std::string& name) const {
  const std::string advice = "; move it away, or choose another folder. Nothing was changed";
  if (leadsAway(name)) refusePath(pathOf(name), "a link is in the way of this file" + advice);
  const QFileInfo above(QFileInfo(pathOf(name)).path());
  if (above.exists() && !above.isDir())
    refusePath(above.filePath(), "the site needs a folder of this name" + advice);
  if (!QFileInfo::exists(pathOf(name)) || isOurs(name)) return;
  refusePath(pathOf(name),
             (record_.contains(name) ? "this file was changed after the site was written"
                                     : "this file is not the site's, which needs its name") +
                 advice);
}

void SiteFolder::add(const std::string& name, std::string bytes) {
  checkFree(name);
  bytes_ += bytes.size();
  if (bytes_ > mostBytes) refusePath(folder_.path(), "the site is over the limit of 1 GiB");
  files_[name] = std::move(bytes);
  if (files_.size() > mostFiles)
    refusePath(folder_.path(), "the site has " + moreThanLimit(mostFiles, "files"));
}

void SiteFolder::saveRecord(const SiteRecord& record) const {
  Node files = Node::emptyMap();
  for (const auto& [name, hashes] : record) {
    Node list = Node::ofList({});
    for (const std::string& hash : hashes) list.items.push_back(Node::ofText(hash));
    list.key = name;
    files.items.push_back(std::move(list));
  }
  saveFile(pathOf(recordName).toStdString(),
           readableJson(Node::ofMap({{"format", Node::of(siteFormat)}, {"files", files}})));
}

void SiteFolder::dropEmptyFolders(const SiteRecord& record) const {
  for (const auto& [name, hashes] : record) {
    const std::size_t slash = name.find('/');
    if (slash != std::string::npos && !leadsAway(name))
      folder_.rmdir(QString::fromStdString(name.substr(0, slash)));
  }
}

// Only renames are left to do, and they can be undone.
void SiteFolder::swapIn(const QDir& fresh, const QDir& old, const SiteRecord& record) {
  std::vector<std::pair<QString, QString>> done;
  const auto move = [&](const QString& from, const QString& to, const std::string& name) {
    if (!moveFile(from, to)) refusePath(pathOf(name), "cannot replace it; the old site was kept");
    done.emplace_back(from, to);
  };
  SiteRecord both = record;
  for (const auto& [name, hashes] : record_) both[name].insert(hashes.begin(), hashes.end());
  // If the program is ended in between, the next run still knows every file for its own.
  saveRecord(both);
  try {
    for (const auto& [name, hashes] : both) {
      const QString relative = QString::fromStdString(name);
      if (isOurs(name)) move(pathOf(name), old.filePath(relative), name);
      if (record.contains(name)) move(fresh.filePath(relative), pathOf(name), name);
    }
    saveRecord(record);
  } catch (const InputError&) {
    for (; !done.empty(); done.pop_back()) moveFile(done.back().second, done.back().first);
    dropEmptyFolders(record);
    if (record_.empty()) {
      folder_.remove(recordName);
    } else {
      saveRecord(record_);
    }
    throw;
  }
}

std::size_t SiteFolder::commit() {
  makeFolder(folder_.path());
  const QTemporaryDir work(folder_.filePath(".site-XXXXXX"));
  if (!work.isValid())
    refusePath(folder_.path(), "cannot write there: " + work.errorString().toStdString());
  const QDir fresh(work.filePath("new"));
  SiteRecord record;
  for (const auto& [name, bytes] : files_) {
    checkFree(name);
    const QString path = fresh.filePath(QString::fromStdString(name));
    QDir().mkpath(QFileInfo(path).path());
    saveFile(path.toStdString(), bytes);
    record[name] = {sha256Of(QByteArray::fromStdString(bytes))};
  }
  swapIn(fresh, QDir(work.filePath("old")), record);
  dropEmptyFolders(record_);
  record_ = std::move(record);
  return bytes_;
}

}  // namespace impulse
