#include "ui/panels/caption.h"

#include <QLabel>
#include <QResizeEvent>

#include "lab/explain/explanation.h"
#include "ui/panels/pacer.h"
#include "ui/theme/theme.h"

namespace impulse {

// The label is in no layout, or each new sentence would lay out the whole window.
Caption::Caption(const WorkspaceModel& model, const Player& player)
    : model_(model), text_(new QLabel(this)) {
  setObjectName("caption");
  text_->setObjectName("captionText");
  text_->setTextFormat(Qt::RichText);
  text_->setWordWrap(true);
  connect(&model, &WorkspaceModel::opened, this, [this] { tallest_ = 0; });
  refreshAtPace(model, player, this, &Caption::refresh);
}

void Caption::refresh() {
  const Explanation now = captionOf(model_.workspace());
  const QString title = toQt(now.title);
  const QString sentence = withUnitsAttached(toQt(now.caption));
  letters_ = title.size() + sentence.size();
  text_->setText(title.isEmpty() ? QString()
                                 : QString("<b style='color:%1'>%2.</b> %3")
                                       .arg(Theme::current()[now.trouble ? "bad" : "accent"].name(),
                                            title.toHtmlEscaped(), sentence.toHtmlEscaped()));
  fit();
}

// There is room for the longest sentences that the lessons have, so that the canvas does not jump
// from one to the next. Only a longer one is measured, and gets more.
void Caption::fit() {
  constexpr int longestSentence = 1050;  // In pixels, as is a generous letter.
  constexpr int letter = 9;
  constexpr int lineHeight = 17;
  const int room = std::max(width() - 26, 200);
  const int lines = std::clamp((magnified(longestSentence) + room - 1) / room, 3, 6);
  if (letters_ * magnified(letter) > qsizetype{lines} * room)
    tallest_ = std::min(std::max(tallest_, text_->heightForWidth(room)), window()->height() / 3);
  const int wanted = std::max(magnified(lines * lineHeight), tallest_) + 9;
  if (wanted != minimumHeight()) setFixedHeight(wanted);
  text_->setGeometry(14, 2, room, wanted - 4);
}

void Caption::resizeEvent(QResizeEvent* event) {
  if (event->oldSize().width() == width()) return;
  tallest_ = 0;
  fit();
}

}  // namespace impulse
