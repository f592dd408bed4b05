#include "ui/site/web_page.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <algorithm>

#include "lab/explain/explanation.h"
#include "ui/site/film.h"

namespace impulse {
namespace {

// Browsers differ on whether 'self' covers a page on disk; from a host, file: is out of reach.
std::string policyOf(const std::string& style, bool runsCode) {
  const QByteArray hash =
      QCryptographicHash::hash(QByteArray::fromStdString(style), QCryptographicHash::Sha256);
  return say(
      "default-src 'none'; base-uri 'none'; form-action 'none'; img-src 'self' file: data:; "
      "style-src 'self' file: 'sha256-{}'; script-src 'self' file:{}",
      {hash.toBase64().toStdString(), runsCode ? " 'unsafe-eval'; worker-src blob:" : ""});
}

// Only between tags and outside code, since an address or a program must stay as it is.
std::string withUnitsAttachedInText(const std::string& html) {
  static const QRegularExpression piece("(<[^>]*>)([^<]*)");
  const QString whole = QString::fromStdString(html);
  QString attached;
  for (const QRegularExpressionMatch& match : piece.globalMatch(whole)) {
    const QString tag = match.captured(1);
    const QString text = match.captured(2);
    // A digit stands in for the live number or formula that such a tag ends.
    const QString before = tag == "</span>" || tag == "</svg>" ? "0" : " ";
    attached += tag + (tag == "<code>" ? text : withUnitsAttached(before + text).mid(1));
  }
  return attached.toStdString();
}

}  // namespace

std::string WebPage::linkTo(const std::string& address) const {
  return (address_.find('/') != std::string::npos ? "../" : "") + address;
}

std::string WebPage::write(const Prose& prose, const Activity* activity,
                           const std::vector<const Insert*>& quoted) {
  HtmlParts parts;
  parts.formula = parts.number = [&](const Insert& insert) {
    std::string html = wholeOf(insertPieces(insert, activity, typesetter_, artwork));
    const auto live = std::ranges::find(quoted, &insert);
    const bool display = insert.kind == Insert::Kind::DisplayMath;
    if (live == quoted.end() && !display) return html;
    return say(
        "<span{}{}>{}</span>",
        {display ? " class=display" : "",
         live != quoted.end() ? " data-part=live" + std::to_string(live - quoted.begin()) : "",
         html});
  };
  parts.link = [&](const Link& link) {
    const std::string address = map_.addressOf(link);
    return address.empty() || link.kind == Link::Kind::Web ? address : linkTo(address);
  };
  // Inside the page, a picture is no file that a browser could be led to open as something else.
  parts.picture = [](const LessonPicture& picture) {
    return "data:image/" + picture.file->format + ";base64," +
           QByteArray::fromStdString(picture.file->bytes).toBase64().toStdString();
  };
  return withUnitsAttachedInText(htmlOf(prose, parts));
}

std::string WebPage::writeLine(const Prose& prose, const Activity* activity,
                               const std::vector<const Insert*>& quoted) {
  constexpr std::string_view opening = "<p>", closing = "</p>";
  std::string html = write(prose, activity, quoted);
  if (!html.starts_with(opening) || html.find(closing) + closing.size() != html.size()) return html;
  return html.substr(opening.size(), html.size() - opening.size() - closing.size());
}

std::string WebPage::finish(const Content& content) const {
  const std::string style = artwork.styleSheet();
  const std::string assets = linkTo("assets/");
  std::string scripts;
  for (const std::string& name : content.scripts)
    scripts += say("<script defer src=\"{}{}.js\"></script>\n", {assets, name});
  return say(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>{}</title>
<link rel="icon" href="{}icon.svg">
<link rel="stylesheet" href="{}theme.css">
<link rel="stylesheet" href="{}site.css">
<style>{}</style>
{}</head>
<body class="{}" data-course="{}" data-page="{}">
<a class="skip" href="#main">Skip to the text</a>
<header class="top"><div><a class="home" href="{}">{}</a>{}<a class="glossary" href="{}">Glossary</a></div></header>
{}<main id="main" tabindex="-1">
{}</main>
{}</body>
</html>
)",
             {policyOf(style, content.runsCode), escapedHtml(content.title), assets, assets, assets,
              style, scripts, content.look, escapedHtml(map_.course.id), escapedHtml(content.key),
              linkTo(SiteMap::home), escapedHtml(map_.course.title), content.header,
              linkTo(SiteMap::glossaryPage), artwork.definitions(), content.main, content.footer});
}

}  // namespace impulse
