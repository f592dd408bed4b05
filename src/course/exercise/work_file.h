#pragma once

#include <optional>
#include <string>

namespace impulse {

/// A learner's code and the file that keeps it, which other programs may change too. A file that is
/// not there counts as the starter. No member throws, and none drops text that only one side has.
class WorkFile {
 public:
  /// What `sync` did.
  struct Outcome {
    bool reloaded = false;  ///< The text is now what another program wrote.
    bool saved = false;
    /// Where that program's version went, if it met unsaved typing.
    std::string setAside{};
  };

  /// Reads it. With an empty path, the text lasts only as long as this does.
  WorkFile(std::string path, std::string starter);

  const std::string& path() const { return path_; }
  const std::string& text() const { return text_; }
  bool isUnsaved() const { return !path_.empty() && text_ != agreed_; }
  /// Why the file could not be read or written at the last try, or empty.
  const std::string& trouble() const { return trouble_; }

  void edit(std::string text) { text_ = std::move(text); }
  /// An author may change it while the lesson is open.
  void setStarter(const std::string& starter) { starter_ = starter; }
  /// Takes in a change of the file, and saves a change of the text.
  Outcome sync();
  /// The same, but a file that has changed must first read the same twice running, since an editor
  /// may take several steps to save.
  Outcome poll();
  /// Unsaved text goes along. Otherwise the next `sync` takes what the other file has.
  void moveTo(std::string path);

 private:
  std::optional<std::string> read();
  Outcome reconcile(const std::string& onDisk);
  std::string setAside(const std::string& onDisk) const;
  void save();

  std::string path_, starter_, text_;
  std::string agreed_;  ///< What was last read or written.
  std::optional<std::string> polled_;
  std::string trouble_;
};

}  // namespace impulse
