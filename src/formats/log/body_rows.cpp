#include "formats/log/body_rows.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "formats/log/headings.h"
#include "formats/text/limits.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// What the log calls each body or joint, and its id in the scene.
using IdsByName = std::map<std::string, std::string>;

std::size_t firstHeading(const LogTable& table, bool (*names)(const std::string&)) {
  return std::ranges::find_if(table.headings, names) - table.headings.begin();
}

// Numbers count the scene's bodies in order, or else those that are not static.
IdsByName idsOfNumbers(const std::set<std::string>& names, const World& world) {
  std::map<double, std::string> numbers;
  for (const std::string& name : names) {
    if (const std::optional<double> number = numberIn(name)) numbers[*number] = name;
  }
  std::vector<std::string> ids;
  for (const Body& body : world.bodies) {
    if (names.size() == world.bodies.size() || body.type != BodyType::Static)
      ids.push_back(body.id);
  }
  IdsByName found;
  if (numbers.size() != names.size() || ids.size() != names.size()) return found;
  for (auto id = ids.begin(); const auto& [number, name] : numbers) found[name] = *id++;
  return found;
}

IdsByName idsOfNames(const std::set<std::string>& names, const World& world) {
  IdsByName found;
  for (const std::string& name : names) {
    const std::optional<Probe> probe =
        findOwner(world, name) ? std::nullopt : probeFor(world, name + ".angle");
    if (probe) found[name] = probe->name.substr(0, probe->name.rfind('.'));
    if (findOwner(world, name)) found[name] = name;
  }
  return found;
}

class BodyRowJoiner {
 public:
  BodyRowJoiner(const LogTable& table, const World& world, Log& log)
      : table_(table), world_(world), log_(log), moment_(firstHeading(table, namesSteps)) {
    if (moment_ == table.headings.size()) moment_ = firstHeading(table, namesTimes);
  }

  /// Whether some column says which body each row is about.
  bool findIds() {
    std::vector<std::pair<std::size_t, std::set<std::string>>> candidates;
    for (std::size_t i = 0; i < table_.headings.size(); ++i) {
      if (namesBodies(table_.headings[i])) candidates.push_back({i, {}});
    }
    if (candidates.empty()) return false;
    std::set<std::string> moments;
    for (const LogRow& row : table_.rows) {
      const Cells cells = table_.cellsIn(row, log_.origin);
      moments.insert(cells[moment_]);
      for (auto& [column, names] : candidates) {
        if (!cells[column].empty()) names.insert(cells[column]);
      }
    }
    const bool repeats = moments.size() < table_.rows.size();
    // Such a column may only count the rows.
    std::erase_if(candidates, [&](const auto& each) {
      return each.second.empty() ||
             each.second.size() > world_.bodies.size() + world_.joints.size() + mostOtherNames;
    });
    for (const auto idsOf : {idsOfNames, idsOfNumbers}) {
      for (const auto& [column, names] : candidates) {
        ids_ = idsOf == idsOfNames || repeats ? idsOf(names, world_) : IdsByName{};
        if (ids_.empty()) continue;
        id_ = column;
        if (idsOf == idsOfNumbers) log_.numberedBodies.assign(ids_.begin(), ids_.end());
        return true;
      }
    }
    for (const auto& [column, names] : candidates) {
      if (repeats && names.size() > 1) refuse(*names.begin());
    }
    return false;
  }

  LogTable join() {
    for (const std::string& heading : table_.headings) {
      const std::optional<Probe> probe =
          heading.find('.') != std::string::npos ? probeFor(world_, heading) : std::nullopt;
      shared_.push_back(namesMoments(heading) || probe);
    }
    used_.resize(table_.headings.size());
    for (const LogRow& row : table_.rows) add(row);
    for (std::size_t i = 0; i < used_.size(); ++i) {
      if (!used_[i] && i != id_) log_.unread.push_back(table_.headings[i]);
    }
    LogTable joined{headings_, table_.headerLine};
    joined.ofObjects = table_.ofObjects;
    for (Joined& each : joined_) {
      each.cellLines.resize(headings_.size(), each.line);
      std::ranges::replace(each.cellLines, 0, each.line);
      joined.rows.push_back(
          {rowText(std::exchange(each.cells, {})), each.line, std::move(each.cellLines)});
    }
    return joined;
  }

 private:
  static constexpr std::size_t mostOtherNames = 1000;

  // The cells of one moment.
  struct Joined {
    int line;
    Cells cells{};
    std::vector<int> cellLines{};
  };

  [[noreturn]] void refuse(const std::string& name) const {
    std::vector<std::string> ids;
    ids.reserve(world_.bodies.size());
    for (const Body& body : world_.bodies) ids.push_back(body.id);
    throw InputError(log_.origin.at(table_.rows.front().line),
                     "the log has a row for each body, so it must give their ids in the scene: " +
                         unknownName("body", name, ids));
  }

  // Nothing for what is no quantity.
  std::optional<std::size_t> columnFor(const std::string& name, std::size_t cell) {
    if (!shared_[cell] && !ids_.contains(name)) return std::nullopt;
    const auto [entry, isNew] = columns_.try_emplace({shared_[cell] ? "" : ids_.at(name), cell});
    if (!isNew) return entry->second;
    std::string heading = table_.headings[cell];
    if (!shared_[cell]) {
      heading = ids_.at(name) + "." + heading;
      if (!probeFor(world_, heading) && !guessedProbe(world_, heading)) return std::nullopt;
    }
    used_[cell] = true;
    headings_.push_back(heading);
    return entry->second = headings_.size() - 1;
  }

  void add(const LogRow& row) {
    const Cells cells = table_.cellsIn(row, log_.origin);
    const std::string& name = cells[id_];
    if (!name.empty() && !ids_.contains(name) && strangers_.insert(name).second)
      log_.unknownBodies.push_back(name);
    const std::optional<double> moment = numberIn(cells[moment_]);
    if (!moment)
      throw InputError(log_.origin.at(row.line),
                       "each row needs a number under " + inQuotes(table_.headings[moment_]));
    const auto [entry, isNew] = rowsByMoment_.try_emplace(*moment, joined_.size());
    Joined& joined = isNew ? joined_.emplace_back(Joined{row.line}) : joined_[entry->second];
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto column = i == id_ || cells[i].empty() ? std::nullopt : columnFor(name, i);
      if (!column) continue;
      joined.cells.resize(std::max(joined.cells.size(), *column + 1));
      joined.cellLines.resize(joined.cells.size());
      std::string& cell = joined.cells[*column];
      if (cell.empty()) {
        cell = cells[i];
        joined.cellLines[*column] = row.line;
      } else if (!shared_[i] || (cell != cells[i] && !namesMoments(table_.headings[i]))) {
        throw InputError(log_.origin.at(row.line),
                         "this row gives " + inQuotes(headings_[*column]) +
                             " for the same moment as line " +
                             std::to_string(joined.cellLines[*column]) + "; a log holds one run");
      }
    }
    checkSamples(joined_.size(), headings_.size(), log_.origin);
  }

  const LogTable& table_;
  const World& world_;
  Log& log_;
  std::size_t moment_, id_ = 0;  // Columns of the table.
  IdsByName ids_;
  std::set<std::string> strangers_;
  // For each of its columns: whether it is about no one body, and whether any of it was taken.
  std::vector<bool> shared_, used_;
  std::map<std::pair<std::string, std::size_t>, std::optional<std::size_t>> columns_;
  Cells headings_;
  std::map<double, std::size_t> rowsByMoment_;
  std::vector<Joined> joined_;
};

}  // namespace

void joinBodyRows(LogTable& table, const World& world, Log& log) {
  BodyRowJoiner joiner(table, world, log);
  if (joiner.findIds()) table = joiner.join();
}

}  // namespace impulse
