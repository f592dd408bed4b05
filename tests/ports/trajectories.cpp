// Steps seeded worlds under every solver. With no argument it prints where their bodies go. Given a
// file of that from another system, it says how closely this one agrees.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>

#include "playback/ledger.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr int seeds = 200;
constexpr int steps = 60;

// Systems round a sine differently, and a tumbling pile magnifies that in every step.
constexpr double tolerance = 1e-6;

std::vector<double> outcomeOf(int seed, Solver solver) {
  Runner runner{.world = Dice(seed).world(), .accounts = true};
  runner.world.settings.solver = solver;
  for (int i = 0; i < steps; ++i) runner.step();
  std::vector<double> numbers;
  for (const Body& body : runner.world.bodies)
    numbers.insert(numbers.end(), {body.pose.center.x, body.pose.center.y, body.pose.angle});
  return numbers;
}

void print() {
  std::cout << std::setprecision(17);
  for (const Solver solver : everySolver) {
    for (int seed = 0; seed < seeds; ++seed) {
      for (const double number : outcomeOf(seed, solver)) std::cout << number << ' ';
      std::cout << '\n';
    }
  }
}

bool agreesWith(std::istream& theirs) {
  bool agrees = true;
  for (const Solver solver : everySolver) {
    int same = 0, near = 0;
    double worst = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      double difference = 0;
      for (const double ours : outcomeOf(seed, solver)) {
        double number = 0;
        theirs >> number;
        const bool compares = theirs && std::isfinite(ours);
        difference = compares ? std::max(difference, std::abs(ours - number)) : infinity;
      }
      same += difference == 0 ? 1 : 0;
      near += difference <= tolerance ? 1 : 0;
      worst = std::max(worst, difference);
    }
    std::cout << kindOf(solver).name << ": of " << seeds << " worlds, " << same
              << " have the same bits and " << near << " are within " << tolerance
              << "; the worst is off by " << worst << '\n';
    agrees = agrees && near == seeds;
  }
  return agrees;
}

}  // namespace

int main(int count, char** words) {
  if (count < 2) {
    print();
    return 0;
  }
  std::ifstream theirs(words[1]);
  if (!theirs) {
    std::cerr << words[1] << ": cannot read it\n";
    return 2;
  }
  return agreesWith(theirs) ? 0 : 1;
}
