#include "ui/ladder/rung_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>

#include "lab/ladder/verdict_report.h"
#include "ui/theme/theme.h"

namespace impulse {

RungView::RungView(std::span<const Lesson> lessons)
    : heading_(plainLabel({}, "value")),
      text_(new QTextEdit),
      links_(new QVBoxLayout),
      open_(new QPushButton) {
  for (const Lesson& lesson : lessons) titles_[lesson.id] = toQt(lesson.title);
  heading_->setObjectName("rungHeading");
  heading_->setWordWrap(true);
  text_->setObjectName("rungText");
  text_->setAccessibleName("About the rung");
  text_->setReadOnly(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  text_->setFrameShape(QFrame::NoFrame);
  text_->document()->setDocumentMargin(0);
  open_->setObjectName("openRung");
  open_->setAutoDefault(false);
  connect(open_, &QPushButton::clicked, this, &RungView::sceneWanted);

  links_->setSpacing(0);
  auto* ways = new QHBoxLayout;
  ways->addLayout(links_, 1);
  ways->addWidget(open_, 0, Qt::AlignBottom);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(heading_);
  layout->addWidget(text_, 1);
  layout->addLayout(ways);
}

void RungView::display(const Rung& rung, const RungVerdict* verdict) {
  heading_->setText(toQt(say("New on {}: {}", {named(rung.name), rung.adds})));
  write(rung, verdict);
  linkLessons(rung);
  open_->setText(verdict == nullptr || verdict->log == nullptr ? "&Open the scene"
                 : verdict->step ? QString("&Open your log at step %1").arg(*verdict->step)
                                 : "&Open your log");
}

// As plain text throughout, since some of it is the engine's.
void RungView::write(const Rung& rung, const RungVerdict* verdict) {
  text_->clear();
  QTextCursor cursor(text_->document());
  const auto paragraph = [&](const std::string& words, const QFont& font, const char* color,
                             int above, int indent = 0) {
    QTextBlockFormat block;
    block.setTopMargin(magnified(above));
    block.setLeftMargin(magnified(indent));
    QTextCharFormat letters;
    letters.setFont(font);
    if (color != nullptr) letters.setForeground(Theme::current()[color]);
    if (!cursor.atStart()) cursor.insertBlock();
    cursor.setBlockFormat(block);
    cursor.insertText(toQt(words), letters);
  };
  const QFont plain = textFont(magnified(13));
  const QFont code = codeFont(magnified(12));
  if (verdict != nullptr) paragraph(verdict->finding, plain, nullptr, 0);
  for (const ReportSection& section :
       detailsOf(rung, verdict != nullptr ? *verdict : RungVerdict{})) {
    paragraph(section.heading, textFont(magnified(13), QFont::DemiBold), nullptr, 14);
    for (const std::string& line : section.lines) {
      if (section.verbatim) {
        paragraph(line, code, nullptr, 0);
      } else if (line.starts_with(' ')) {
        paragraph(line.substr(1), code, "muted", 2, 16);
      } else {
        paragraph(line, plain, nullptr, 6);
      }
    }
  }
  text_->moveCursor(QTextCursor::Start);
}

void RungView::linkLessons(const Rung& rung) {
  while (const QLayoutItem* item = links_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();
    delete item;
  }
  QWidget* before = text_;
  for (const std::string& id : rung.lessons) {
    auto* link = new QPushButton(
        QString("Lesson %1: %2").arg(toQt(id).section('-', 0, 0), titles_[id]).replace("&", "&&"));
    link->setObjectName("rungLesson");
    link->setProperty("look", "link");
    link->setAutoDefault(false);
    links_->addWidget(link, 0, Qt::AlignLeft);
    setTabOrder(std::exchange(before, link), link);
    connect(link, &QPushButton::clicked, this, [this, id] { emit lessonWanted(id); });
  }
}

}  // namespace impulse
