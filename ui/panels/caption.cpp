#include "ui/panels/caption.h"

#include <QBoxLayout>
#include <QLabel>

#include "lab/explain/explanation.h"
#include "ui/panels/pacer.h"
#include "ui/theme/theme.h"

namespace impulse {

Caption::Caption(const WorkspaceModel& model, const Player& player)
    : model_(model), text_(new QLabel) {
  setObjectName("caption");

  text_->setObjectName("captionText");
  text_->setTextFormat(Qt::RichText);
  text_->setWordWrap(true);
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(14, 2, 12, 2);
  layout->addWidget(text_);
  refreshAtPace(model, player, this, &Caption::refresh);
}

void Caption::refresh() {
  // Three lines always, so that the canvas does not jump from one sentence to the next.
  setFixedHeight(magnified(60));
  const Explanation now = explain(model_.workspace());
  text_->setText(QString("<b style='color:%1'>%2.</b> %3")
                     .arg(Theme::current()[now.trouble ? "bad" : "accent"].name(),
                          toQt(now.title).toHtmlEscaped(),
                          withUnitsAttached(toQt(now.caption)).toHtmlEscaped()));
}

}  // namespace impulse
