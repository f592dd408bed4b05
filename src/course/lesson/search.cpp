#include "course/lesson/search.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

namespace impulse {
namespace {

QStringList wordsIn(const std::string& query) {
  return QString::fromStdString(query).replace('-', ' ').simplified().split(' ',
                                                                            Qt::SkipEmptyParts);
}

// Replies and hints would give answers away.
std::string textOf(const Page& page) {
  std::string text;
  for (const Block& block : page.blocks) {
    if (const auto* prose = std::get_if<Prose>(&block)) text += wordsOf(*prose) + " ";
    if (const auto* challenge = std::get_if<Challenge>(&block))
      text += wordsOf(challenge->task) + " ";
    if (const auto* prediction = std::get_if<Prediction>(&block))
      return text + wordsOf(prediction->question);
  }
  return text;
}

std::string excerptOf(const std::string& words, const QString& wanted) {
  const QString text = QString::fromStdString(words);
  const qsizetype at = text.indexOf(wanted, 0, Qt::CaseInsensitive);
  if (at < 50) return words;
  return ("…" + text.mid(text.indexOf(' ', at - 40) + 1)).toStdString();
}

}  // namespace

bool hasAllWords(const std::string& text, const std::string& query) {
  const QString all = QString::fromStdString(text);
  return std::ranges::all_of(
      wordsIn(query), [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

std::vector<Found> searchLessons(std::span<const Lesson> lessons, const std::string& query) {
  const QStringList words = wordsIn(query);
  std::vector<Found> inTitles;
  std::vector<Found> inText;
  std::vector<Found> inWords;
  const QRegularExpression whole("\\b" + QRegularExpression::escape(words.value(0)) + "s?\\b",
                                 QRegularExpression::CaseInsensitiveOption);
  for (int i = 0; i < std::ssize(lessons) && !words.empty(); ++i) {
    for (int p = 0; p < std::ssize(lessons[i].pages); ++p) {
      const Page& page = lessons[i].pages[p];
      const std::string title = p > 0 ? page.title
                                      : lessons[i].id + " " + lessons[i].title + " " +
                                            lessons[i].summary + " " + page.title;
      const std::string text = textOf(page);
      if (!hasAllWords(std::string(title).append(" ").append(text), query)) continue;
      (!QString::fromStdString(std::string(title).append(" ").append(text)).contains(whole)
           ? inWords
       : hasAllWords(title, query) ? inTitles
                                   : inText)
          .push_back({i, p, excerptOf(text, words.front())});
    }
  }
  inTitles.insert(inTitles.end(), inText.begin(), inText.end());
  inTitles.insert(inTitles.end(), inWords.begin(), inWords.end());
  return inTitles;
}

}  // namespace impulse
