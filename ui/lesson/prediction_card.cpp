#include "ui/lesson/prediction_card.h"

#include <QAbstractButton>
#include <QPainter>
#include <QPushButton>

#include "ui/lesson/prose_view.h"

namespace impulse {
namespace {

// A button around prose. Once checked it shows whether it is the right answer, if that is known.
class AnswerButton final : public QAbstractButton {
 public:
  AnswerButton(ProseView* text, std::optional<bool> correct) : correct_(correct) {
    text->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(32, 3, 8, 4);
    layout->addWidget(text);
    text->setFocusPolicy(Qt::NoFocus);
    setAccessibleName(text->accessibleName());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setCheckable(true);
    setSizePolicy(text->sizePolicy());
  }

 private:
  void nextCheckState() override {}

  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = Theme::current();
    const QColor verdict = theme[!correct_ ? "accent" : *correct_ ? "good" : "bad"];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus()    ? theme["ink"]
                   : isChecked() ? verdict
                                 : theme[underMouse() ? "accent" : "line"]);
    painter.setBrush(theme["paper"]);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    painter.translate(16, height() / 2.0);
    painter.setPen(QPen(isChecked() ? verdict : theme["faint"], isChecked() ? 2 : 1.3,
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (!isChecked()) {
      painter.drawEllipse(QPointF(), 6.0, 6.0);
    } else if (!correct_) {
      painter.setBrush(verdict);
      painter.drawEllipse(QPointF(), 5.0, 5.0);
    } else if (*correct_) {
      painter.drawPolyline(QPolygonF{{-5, 0}, {-1.5, 4}, {5, -4}});
    } else {
      painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
    }
  }

  std::optional<bool> correct_;
};

}  // namespace

PredictionCard::PredictionCard(const Prediction& prediction, ProseContext& context)
    : Card("Predict") {
  const bool withheld = prediction.grading.withheld;
  column().addWidget(new ProseView(prediction.question, context));
  for (int i = 0; i < std::ssize(prediction.answers); ++i) {
    const Prediction::Answer& answer = prediction.answers[i];
    if (answer.correct) correct_ = i;
    buttons_.push_back(new AnswerButton(new ProseView(answer.text, context),
                                        withheld ? std::nullopt : std::optional(answer.correct)));
    buttons_.back()->setObjectName(QString("answer%1").arg(i + 1));
    connect(buttons_.back(), &QAbstractButton::clicked, this,
            [this, i] { commit_ != nullptr ? select(i) : choose(i); });
    replies_.push_back(new ProseView(answer.reply, context));
    replies_.back()->setObjectName(QString("reply%1").arg(i + 1));
    column().addWidget(buttons_.back());
    column().addWidget(replies_.back());
    replies_.back()->hide();
  }
  if (withheld) addCommitButton();
}

void PredictionCard::addCommitButton() {
  commit_ = new QPushButton("Commit to this answer");
  commit_->setObjectName("commitAnswer");
  commit_->setToolTip("It is graded, and cannot be changed once you have seen what happens");
  commit_->setEnabled(false);
  column().addWidget(commit_, 0, Qt::AlignLeft);
  connect(commit_, &QPushButton::clicked, this, [this] {
    const auto selected = std::ranges::find_if(buttons_, &QAbstractButton::isChecked);
    (*selected)->setFocus();
    choose(static_cast<int>(selected - buttons_.begin()));
  });
}

void PredictionCard::select(int answer) {
  if (committed_) return;
  for (int i = 0; i < std::ssize(buttons_); ++i) buttons_[i]->setChecked(i == answer);
  commit_->setEnabled(true);
}

void PredictionCard::choose(int answer) {
  const bool withheld = commit_ != nullptr;
  for (int i = 0; i < std::ssize(replies_); ++i) replies_[i]->setVisible(i == answer && !withheld);
  if (std::exchange(committed_, true)) return;
  buttons_[answer]->setChecked(true);
  if (withheld) {
    commit_->hide();
    setHeading("Predict · kept for your hand-in");
  } else {
    buttons_[correct_]->setChecked(true);
  }
  emit unlocked();
  emit answered(answer);
}

void PredictionCard::chooseCorrect() {
  if (commit_ == nullptr) return choose(correct_);
  emit unlocked();
}

}  // namespace impulse
