// Steps seeded worlds under every solver. With no argument it prints where their bodies go. Given a
// file of that from another system, it says how closely this one agrees.

#include <algorithm>
#include <array>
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

constexpr double tolerance = 1e-6;

// `nudge` turns each body at the start.
std::vector<double> outcomeOf(int seed, Solver solver, double nudge = 0) {
  Runner runner{.world = Dice(seed).world(), .accounts = true};
  runner.world.settings.solver = solver;
  for (Body& body : runner.world.bodies) body.pose.angle += nudge;
  for (int i = 0; i < steps; ++i) runner.step();
  std::vector<double> numbers;
  for (const Body& body : runner.world.bodies)
    numbers.insert(numbers.end(), {body.pose.center.x, body.pose.center.y, body.pose.angle});
  return numbers;
}

double differenceOf(const std::vector<double>& a, const std::vector<double>& b) {
  double most = 0;
  for (std::size_t i = 0; i < a.size(); ++i)
    most = std::isfinite(a[i] - b[i]) ? std::max(most, std::abs(a[i] - b[i])) : infinity;
  return most;
}

// Systems round a sine differently. A world that magnifies such a change past the tolerance on one
// and the same system cannot agree between two.
bool magnifiesRounding(int seed, Solver solver) {
  return std::ranges::any_of(std::array{1e-15, -1e-15, 2e-15, -2e-15}, [&](double nudge) {
    return differenceOf(outcomeOf(seed, solver), outcomeOf(seed, solver, nudge)) > tolerance;
  });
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
    int same = 0, near = 0, sensitive = 0;
    double worst = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      const std::vector<double> ours = outcomeOf(seed, solver);
      std::vector<double> read(ours.size());
      for (double& number : read) theirs >> number;
      const double difference = theirs ? differenceOf(ours, read) : infinity;
      same += difference == 0 ? 1 : 0;
      near += difference <= tolerance ? 1 : 0;
      sensitive += difference > tolerance && magnifiesRounding(seed, solver) ? 1 : 0;
      worst = std::max(worst, difference);
    }
    std::cout << kindOf(solver).name << ": of " << seeds << " worlds, " << same
              << " have the same bits, " << near << " are within " << tolerance << " and "
              << sensitive << " magnify rounding; the worst is off by " << worst << '\n';
    agrees = agrees && near + sensitive == seeds && std::isfinite(worst);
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
