#include "ui/manual/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <algorithm>
#include <map>

namespace impulse {
namespace {

void addSections(const QUrl& page, std::vector<ManualSection>& sections) {
  QTextDocument document;
  document.setMarkdown(manualFile(page));
  const QString title = document.firstBlock().text();
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    const int level = block.blockFormat().headingLevel();
    if (level == 0 && block != document.begin()) {
      sections.back().text += block.text() + ' ';
      continue;
    }
    QUrl address = page;
    if (level > 1) address.setFragment(anchorOf(block.text()));
    sections.push_back({address, title, block.text(), {}, level});
  }
}

std::vector<ManualSection> readSections() {
  static const QRegularExpression row(R"(^\| \[.+?\]\(docs/(.+?)\))",
                                      QRegularExpression::MultilineOption);
  std::vector<ManualSection> sections;
  for (auto rows = row.globalMatch(manualFile(manualAddress("../README.md"))); rows.hasNext();)
    addSections(manualAddress(rows.next().captured(1)), sections);
  return sections;
}

// 0 if a word is missing.
qsizetype relevance(const ManualSection& section, const QStringList& words) {
  constexpr qsizetype mostFromText = 9;
  qsizetype total = 0;
  for (const QString& word : words) {
    const qsizetype score = (section.heading.contains(word, Qt::CaseInsensitive) ? 20 : 0) +
                            (section.page.contains(word, Qt::CaseInsensitive) ? 1 : 0) +
                            std::min(section.text.count(word, Qt::CaseInsensitive), mostFromText);
    if (score == 0) return 0;
    total += score;
  }
  // Among those that have the words, a short section that has them together is the most about them.
  const qsizetype phrases = section.text.count(words.join(' '), Qt::CaseInsensitive);
  return total + 6000 * phrases / (section.text.size() + 500);
}

}  // namespace

const std::vector<ManualSection>& manualSections() {
  static const std::vector<ManualSection> sections = readSections();
  return sections;
}

std::vector<const ManualSection*> searchManual(const QString& words) {
  const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
  if (wanted.isEmpty()) return {};
  std::multimap<qsizetype, const ManualSection*, std::greater<>> ranked;
  for (const ManualSection& section : manualSections()) {
    if (const qsizetype score = relevance(section, wanted); score > 0)
      ranked.emplace(score, &section);
  }
  std::vector<const ManualSection*> found;
  found.reserve(ranked.size());
  for (const auto& [score, section] : ranked) found.push_back(section);
  return found;
}

QUrl manualAddress(const QString& link) {
  return QUrl("qrc:/manual/docs/").resolved(QUrl(link));
}

QString manualFile(const QUrl& address) {
  QFile file(':' + address.path());
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOf(const QString& heading) {
  static const QRegularExpression punctuation(R"([^\p{L}\p{N} _-])");
  return heading.toLower().remove(punctuation).replace(' ', '-');
}

}  // namespace impulse
