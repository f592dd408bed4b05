#pragma once

#include "course/lesson/lesson.h"
#include "ui/site/web_page.h"

namespace impulse {

/// Writes the blocks of a lesson's page as HTML. Members throw `InputError`.
class WebCards {
 public:
  WebCards(WebPage& web, const Page& page, const std::vector<const Insert*>& quoted)
      : web_(web), page_(page), quoted_(quoted) {}

  /// `asked` is the page as it opens, and `told` is it once its prediction is answered.
  std::string write(const Block& block, const Activity& asked, const Activity& told);

 private:
  std::string text(const Prose& prose) { return web_.write(prose, activity_, quoted_); }
  std::string setting(const std::string& key) const;

  std::string card(const Prose& prose) { return text(prose); }
  std::string card(const Slider& slider) const { return setting(slider.binding.key()); }
  std::string card(const Choice& choice) const { return setting(choice.key); }
  std::string card(const Prediction& prediction);
  std::string card(const Question& question);
  std::string card(const Challenge& challenge);
  std::string card(const Recap& recap);
  std::string card(const Exercise& exercise);

  WebPage& web_;
  const Page& page_;
  const std::vector<const Insert*>& quoted_;
  const Activity* activity_ = nullptr;
  const Activity* told_ = nullptr;
};

}  // namespace impulse
