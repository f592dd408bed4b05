#pragma once

#include <QFrame>
#include <functional>
#include <vector>

class QBoxLayout;
class QLabel;
class QTimer;

namespace impulse {

/// A message across the top of the window. It never blocks what the user is doing.
class NoticeBar : public QFrame {
  Q_OBJECT

 public:
  /// A button beside the message.
  struct Offer {
    QString label, name, tip;
    std::function<void()> take;
  };

  NoticeBar();

  /// Stays until it is dismissed.
  void warn(const QString& message);
  void offer(const QString& message, const std::vector<Offer>& offers);
  /// Goes by itself.
  void inform(const QString& message);
  /// The same, of something that went well.
  void confirm(const QString& message);

 private:
  QLabel* text_;
  QBoxLayout* offers_;
  QTimer* expiry_;
};

}  // namespace impulse
