#include "check/laws/past.h"

#include <algorithm>

namespace mangala {

LawBook::LawBook(const Game& game, const Course& course) : game(&game), start(game.start()) {
  for (const Rule& rule : course.rules) {
    for (const Law& law : rule.laws) {
      laws.push_back({&rule, &law});
      for (const Recollection& each : law.recollections) {
        if (findNamed(recollections, each.name) == nullptr) {
          recollections.push_back(each);
        }
      }
    }
  }
}

Past::Past(const LawBook& book, const Position& first)
    : book_(&book), first_(std::make_shared<Position>(first)),
      recalled_(book.recollections.size() * book.game->players(),
                first == book.start ? std::optional(false) : std::nullopt) {}

std::size_t Past::indexOf(std::size_t recollection, Player player) const {
  return recollection * book_->game->players() + player - 1;
}

Past Past::after(const Outcome& outcome) const {
  Past next = *this;
  next.last_ = std::make_shared<Link>(Link{last_, outcome.move});
  const Values facts = recalled_.empty() ? Values() : factsOf(outcome);
  for (std::size_t i = 0; i < book_->recollections.size(); ++i) {
    const auto& [name, of, isPrevious] = book_->recollections[i];
    const auto truth = truthOf(of, facts);
    auto& ofMover = next.recalled_[indexOf(i, outcome.before.mover)];
    if (isPrevious) {
      std::fill_n(&next.recalled_[indexOf(i, 1)], book_->game->players(), truth);
    } else if (ofMover != true && truth != false) {
      ofMover = truth;
    }
  }
  return next;
}

Values Past::factsOf(const Outcome& outcome) const {
  Values facts = outcome.facts;
  for (std::size_t i = 0; i < book_->recollections.size(); ++i) {
    if (const auto& value = recalled_[indexOf(i, outcome.before.mover)]) {
      facts.push_back({book_->recollections[i].name, *value});
    }
  }
  return facts;
}

Route Past::route() const {
  Route route{*first_};
  for (const Link* link = last_.get(); link != nullptr; link = link->before.get()) {
    route.moves.push_back(link->move);
  }
  std::ranges::reverse(route.moves);
  return route;
}

} // namespace mangala
