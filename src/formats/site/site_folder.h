#pragma once

#include <QDir>
#include <map>
#include <set>
#include <string>

namespace impulse {

inline constexpr int siteFormat = 1;

/// The SHA-256 of each file of a site, by its name. While files are swapped, a name has two.
using SiteRecord = std::map<std::string, std::set<std::string>>;

/// Throws `InputError`.
SiteRecord readSiteRecord(const std::string& path);

/// The folder that a site is written into. Only a file that is as its record says is ever
/// replaced or deleted. Members throw `InputError`.
class SiteFolder {
 public:
  static constexpr auto recordName = "impulselab-site.json";
  static constexpr std::size_t mostBytes = std::size_t{1} << 30U;
  static constexpr std::size_t mostFiles = 10'000;

  /// The folder need not exist, but the one that it is in must.
  explicit SiteFolder(const std::string& path);

  /// Refuses at once if a file of the user's is in the way. Nothing is written yet.
  void add(const std::string& name, std::string bytes);
  /// Puts the new site in the old one's place, or else leaves that whole. Returns its size.
  std::size_t commit();

 private:
  QString pathOf(const std::string& name) const;
  bool leadsAway(const std::string& name) const;
  bool isOurs(const std::string& name) const;
  void checkFree(const std::string& name) const;
  void saveRecord(const SiteRecord& record) const;
  void dropEmptyFolders(const SiteRecord& record) const;
  void swapIn(const QDir& fresh, const QDir& old, const SiteRecord& record);

  QDir folder_;
  SiteRecord record_;
  std::map<std::string, std::string> files_;
  std::size_t bytes_ = 0;
};

}  // namespace impulse
