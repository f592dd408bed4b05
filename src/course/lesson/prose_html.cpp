#include "course/lesson/prose_html.h"

#include <QString>
#include <algorithm>

namespace impulse {
namespace {

std::string attribute(const char* name, const std::string& value) {
  return value.empty() ? "" : std::string(" ") + name + "=\"" + escapedHtml(value) + '"';
}

class HtmlWriter {
  using Kind = Markup::Kind;

 public:
  HtmlWriter(const Prose& prose, const HtmlParts& parts) : prose_(prose), parts_(parts) {}

  std::string write(const std::vector<Markup>& nodes) const {
    std::string html;
    for (const Markup& node : nodes) html += write(node);
    return html;
  }

 private:
  std::string element(const std::string& tag, const Markup& node,
                      const std::string& attributes = "") const {
    return "<" + tag + attributes + ">" + write(node.children) + "</" + tag + ">";
  }

  std::string write(const Markup& node) const {
    switch (node.kind) {
      case Kind::Paragraph: {
        const std::string inside = write(node.children);
        return inside.empty() ? "" : "<p>" + inside + "</p>";
      }
      case Kind::Heading: return element("h" + std::to_string(std::max(node.number, 2)), node);
      case Kind::Listing: {
        const std::size_t end = node.text.find_last_not_of('\n') + 1;
        return "<pre><code>" + escapedHtml(node.text.substr(0, end)) + "</code></pre>";
      }
      case Kind::Rule: return "<hr>";
      case Kind::Quote: return element("blockquote", node);
      case Kind::Bullets: return element("ul", node);
      case Kind::Numbers:
        return element("ol", node,
                       attribute("start", node.number == 1 ? "" : std::to_string(node.number)));
      case Kind::Item: return item(node);
      case Kind::Table: return element("table", node);
      case Kind::TableRow: return element("tr", node);
      case Kind::HeadCell:
        return element("th", node, attribute("align", node.text.empty() ? "left" : node.text));
      case Kind::Cell: return element("td", node, attribute("align", node.text));
      case Kind::Text: return escapedHtml(node.text);
      case Kind::Code: return "<code>" + escapedHtml(node.text) + "</code>";
      case Kind::Break: return "<br>";
      case Kind::Emphasis: return element("em", node);
      case Kind::Strong: return element("strong", node);
      case Kind::Insert: {
        const Insert& insert = prose_.inserts[node.number];
        return insert.kind == Insert::Kind::Number ? parts_.number(insert) : parts_.formula(insert);
      }
      case Kind::Link: return link(node);
      case Kind::Picture: return picture(prose_.pictures[node.number]);
      case Kind::InWindow:
      case Kind::Always: return write(node.children);
      case Kind::OnPaper: break;
    }
    return {};
  }

  // The first paragraph stands beside the bullet.
  std::string item(const Markup& node) const {
    std::string html = "<li>";
    for (const Markup& child : node.children) {
      const bool bare = &child == node.children.data() && child.kind == Kind::Paragraph;
      html += bare ? write(child.children) : write(child);
    }
    return html + "</li>";
  }

  std::string link(const Markup& node) const {
    const Link& target = prose_.links[node.number];
    const std::string address = parts_.link(target);
    if (address.empty()) return write(node.children);
    return element("a", node, attribute("href", address) + attribute("title", target.title));
  }

  std::string picture(const LessonPicture& shown) const {
    const std::string address = shown.file != nullptr ? parts_.picture(shown) : "";
    if (address.empty()) return escapedHtml(shown.description);
    return "<img" + attribute("src", address) + " alt=\"" + escapedHtml(shown.description) + '"' +
           attribute("title", shown.title) + ">";
  }

  const Prose& prose_;
  const HtmlParts& parts_;
};

}  // namespace

std::string htmlOf(const Prose& prose, const HtmlParts& parts) {
  return HtmlWriter(prose, parts).write(prose.blocks);
}

std::string escapedHtml(std::string_view text) {
  return QString::fromStdString(std::string(text)).toHtmlEscaped().toStdString();
}

}  // namespace impulse
