#pragma once

#include <QFrame>
#include <QPointer>
#include <functional>
#include <vector>

class QBoxLayout;
class QLabel;
class QTimer;

namespace impulse {

/// A message that floats over its parent. It is in no layout, so nothing moves when it comes or
/// goes, and it never blocks what the user is doing.
class NoticeBar : public QFrame {
  Q_OBJECT

 public:
  /// A button under the message.
  struct Offer {
    QString label, name, tip;
    std::function<void()> take;
  };

  NoticeBar();

  /// It keeps to the bottom of this widget while that is on show, and else to its parent's.
  void floatOver(QWidget& anchor);

  /// Of a problem. These stay until they are dismissed.
  void warn(const QString& message) { offer(message, {}); }
  void offer(const QString& message, const std::vector<Offer>& offers);
  /// Of what is no problem, but takes a while to read. It stays too.
  void announce(const QString& message, const std::vector<Offer>& offers = {}) {
    present("news", message, offers);
  }
  /// Goes by itself.
  void inform(const QString& message);
  /// The same, of something that went well.
  void confirm(const QString& message);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// `tone` picks the rules of the style sheet.
  void present(const QString& tone, const QString& message, const std::vector<Offer>& offers);
  void expireSoon();
  void place();

  QLabel* badge_;
  QLabel* text_;
  QBoxLayout* offers_;
  QTimer* expiry_;
  QPointer<QWidget> anchor_;
};

}  // namespace impulse
