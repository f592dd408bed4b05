#include "ui/lesson/prediction_card.h"

#include <QAbstractButton>
#include <QPainter>

#include "ui/lesson/prose_view.h"

namespace impulse {
namespace {

// A button around prose. Once checked it shows whether it is the right answer.
class AnswerButton final : public QAbstractButton {
 public:
  AnswerButton(ProseView* text, bool correct) : correct_(correct) {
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
    const QColor verdict = theme[correct_ ? "good" : "bad"];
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
    } else if (correct_) {
      painter.drawPolyline(QPolygonF{{-5, 0}, {-1.5, 4}, {5, -4}});
    } else {
      painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
    }
  }

  bool correct_;
};

}  // namespace

PredictionCard::PredictionCard(const Prediction& prediction, ProseContext& context)
    : Card("Predict") {
  column().addWidget(new ProseView(prediction.question, context));
  for (int i = 0; i < std::ssize(prediction.answers); ++i) {
    const Prediction::Answer& answer = prediction.answers[i];
    if (answer.correct) correct_ = i;
    buttons_.push_back(new AnswerButton(new ProseView(answer.text, context), answer.correct));
    buttons_.back()->setObjectName(QString("answer%1").arg(i + 1));
    connect(buttons_.back(), &QAbstractButton::clicked, this, [this, i] { choose(i); });
    replies_.push_back(new ProseView(answer.reply, context));
    replies_.back()->setObjectName(QString("reply%1").arg(i + 1));
    column().addWidget(buttons_.back());
    column().addWidget(replies_.back());
    replies_.back()->hide();
  }
}

void PredictionCard::choose(int answer) {
  for (int i = 0; i < std::ssize(replies_); ++i) replies_[i]->setVisible(i == answer);
  if (std::exchange(committed_, true)) return;
  buttons_[answer]->setChecked(true);
  buttons_[correct_]->setChecked(true);
  emit answered(answer);
}

}  // namespace impulse
