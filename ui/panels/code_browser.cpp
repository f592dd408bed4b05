#include "ui/panels/code_browser.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolButton>

#include "lab/source/definitions.h"
#include "ui/panels/code_view.h"
#include "ui/theme/theme.h"

namespace impulse {

QToolButton* tabButton(const QString& text, const QString& name) {
  auto* button = new QToolButton;
  button->setText(text);
  button->setObjectName(name);
  button->setProperty("look", "tab");
  button->setCheckable(true);
  button->setAutoExclusive(true);
  return button;
}

CodeBrowser::CodeBrowser()
    : view_(new CodeView),
      header_(new QHBoxLayout),
      back_(tabButton("‹ Back", "codeBack")),
      file_(plainLabel({}, "muted")),
      compiled_(tabButton("As compiled", "asCompiled")) {
  back_->setCheckable(false);
  back_->setShortcut({"Alt+Left"});
  back_->setToolTip("Back to where the name was used (Alt+Left)");
  compiled_->setAutoExclusive(false);
  compiled_->setToolTip("Show the templates and the calls to the tracer too");
  file_->setObjectName("codeFile");
  file_->setFixedHeight(26);
  file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  header_->setContentsMargins(12, 2, 8, 0);
  header_->setSpacing(4);
  header_->addWidget(back_);
  header_->addWidget(file_, 1);
  header_->addSpacing(8);
  header_->addWidget(compiled_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addLayout(header_);
  layout->addWidget(view_, 1);
  back_->hide();
  connect(view_, &CodeView::nameClicked, this, &CodeBrowser::offer);
  connect(back_, &QToolButton::clicked, this, &CodeBrowser::goBack);
  connect(compiled_, &QToolButton::toggled, this, &CodeBrowser::showLast);
}

void CodeBrowser::addToHeader(QWidget* widget) {
  header_->insertWidget(header_->count() - 2, widget);
}

void CodeBrowser::present(const SourceExcerpt& excerpt) {
  trail_ = {{excerpt}};
  showLast();
}

void CodeBrowser::follow(const SourceExcerpt& excerpt) {
  if (excerpt != trail_.front().excerpt) trail_ = {{excerpt}};
  showLast();
}

void CodeBrowser::offer(const std::vector<const CodeDefinition*>& meanings, QPoint onScreen) {
  if (meanings.size() == 1) return visit(*meanings[0]);
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const CodeDefinition* each : meanings) {
    const Listing rows = listingOf(*each->excerpt.region, CodeStyle::Plain);
    const std::string& line = rows[rowsOf(rows, each->line, each->line).first].text;
    const QString text = toQt(line).section("//", 0, 0).section(" {", 0, 0).trimmed();
    const std::string& where = each->owner.empty() ? each->file() : each->owner;
    menu->addAction(QString(text).replace('&', "&&") + '\t' + toQt(where).section('/', -1), this,
                    [this, each] { visit(*each); });
  }
  menu->popup(onScreen);
}

void CodeBrowser::visit(const CodeDefinition& definition) {
  trail_.back().scroll = view_->verticalScrollBar()->value();
  trail_.push_back({definition.excerpt});
  showLast();
}

void CodeBrowser::goBack() {
  if (trail_.size() < 2) return;
  trail_.pop_back();
  showLast();
  view_->verticalScrollBar()->setValue(trail_.back().scroll);
}

void CodeBrowser::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::BackButton) goBack();
}

void CodeBrowser::showLast() {
  view_->present(shown(), compiled_->isChecked() ? CodeStyle::AsCompiled : CodeStyle::Plain);
  file_->setText(shown().region != nullptr ? toQt(shown().region->file) : "");
  back_->setVisible(trail_.size() > 1);
  emit shownChanged();
}

}  // namespace impulse
