#include "formats/text/archive.h"

#include <zip.h>

#include <QDateTime>
#include <QRegularExpression>
#include <memory>
#include <set>

#include "formats/text/files.h"
#include "formats/text/input_error.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

// Holds the files of one archive, as they come, against its rules and limits.
class EntryCheck {
 public:
  explicit EntryCheck(Origin origin) : origin_(std::move(origin)) {}

  void admit(const std::string& name, std::size_t size) {
    // What leads upward, and what Windows takes for a drive, a device or another name.
    static const QRegularExpression unsafe(
        R"([\x00-\x1f\\:*?"<>|]|(^|/)(/|$)|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$))");
    constexpr std::size_t mostNameBytes = 200;
    // Windows and macOS take names for the same that differ only in these ways.
    const QString folded =
        QString::fromStdString(name).normalized(QString::NormalizationForm_C).toCaseFolded();
    if (name.size() > mostNameBytes) refuse(name, "has a name of more than 200 bytes");
    if (folded.contains(unsafe))
      refuse(name, "leads out of the archive, or is no name for a file on every system");
    if (!names_.insert(folded).second) refuse(name, "is there twice, perhaps in other capitals");
    if (size > limits::fileBytes) refuse(name, "is larger than the limit of 32 MiB");
    bytes_ += size;
    if (bytes_ > limits::archiveBytes)
      throw InputError(origin_, "its files come to more than the limit of 128 MiB");
  }

  void admitCount(std::size_t entries) const {
    if (entries > limits::archiveEntries)
      throw InputError(origin_, "it has " + moreThanLimit(limits::archiveEntries, "files"));
  }

  [[noreturn]] void refuse(const std::string& name, const std::string& cause) const {
    throw InputError(origin_, inQuotes(name) + " " + cause);
  }

 private:
  Origin origin_;
  std::set<QString> names_;
  std::size_t bytes_ = 0;
};

Archive openArchive(const QByteArray& bytes, const Origin& origin) {
  zip_error_t error;
  zip_error_init(&error);
  zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, &error);
  Archive archive(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr,
                  zip_discard);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (archive) return archive;
  zip_source_free(source);
  throw InputError(origin,
                   "it is damaged or cut short, or is another kind of file (" + cause + ")");
}

bool isSymbolicLink(zip_t* archive, zip_uint64_t index) {
  constexpr zip_uint32_t typeBits = 0170000, linkType = 0120000;
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
  return system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & typeBits) == linkType;
}

// Never more than the size that the entry claims. Reading on to the end tests its checksum.
std::string readEntry(zip_t* archive, const zip_stat_t& entry, const EntryCheck& check) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(archive, entry.index, 0), zip_fclose);
  if (!file) check.refuse(entry.name, std::string("cannot be read: ") + zip_strerror(archive));
  std::string bytes(entry.size, '\0');
  char beyond = 0;
  if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      zip_fread(file.get(), &beyond, 1) != 0)
    check.refuse(entry.name, "is damaged");
  return bytes;
}

}  // namespace

FileTree readArchive(const std::string& path) {
  const QByteArray bytes = readFile(path, limits::archiveBytes);
  const Archive archive = openArchive(bytes, Origin(path));
  EntryCheck check{Origin(path)};
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
  check.admitCount(count);
  std::vector<zip_stat_t> entries;
  for (zip_uint64_t i = 0; i < count; ++i) {
    zip_stat_t entry;
    if (zip_stat_index(archive.get(), i, 0, &entry) != 0)
      throw InputError(Origin(path), std::string("it is damaged: ") + zip_strerror(archive.get()));
    if (std::string_view(entry.name).ends_with('/')) continue;  // A folder.
    if (isSymbolicLink(archive.get(), i)) check.refuse(entry.name, "is a link, and no file");
    check.admit(entry.name, entry.size);
    entries.push_back(entry);
  }
  FileTree files;
  for (const zip_stat_t& entry : entries)
    files[entry.name] = readEntry(archive.get(), entry, check);
  return files;
}

std::string archiveOf(const FileTree& files) {
  EntryCheck check({});
  check.admitCount(files.size());
  for (const auto& [name, bytes] : files) check.admit(name, bytes.size());

  const auto require = [](bool done) {
    if (!done) throw InputError("cannot make the archive");
  };
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Archive archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  require(archive != nullptr);
  zip_source_keep(buffer.get());  // The archive owns it too.
  // ZIP keeps local time.
  const auto fixedTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0)).toSecsSinceEpoch();
  for (const auto& [name, bytes] : files) {
    const zip_int64_t index = zip_file_add(
        archive.get(), name.c_str(),
        zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), ZIP_FL_ENC_UTF_8);
    require(index >= 0 && zip_file_set_mtime(archive.get(), index, fixedTime, 0) == 0);
  }
  zip_t* closing = archive.release();
  if (zip_close(closing) != 0) archive.reset(closing);
  zip_stat_t whole;
  require(!archive && zip_source_stat(buffer.get(), &whole) == 0 &&
          zip_source_open(buffer.get()) == 0);
  std::string bytes(whole.size, '\0');
  require(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

}  // namespace impulse
