// With its bounds fixed, the system asks for the least of ½·λᵀAλ + freeᵀλ over a box, where
// A = K + Γ. An active-set method finds it by factoring the rows that are not held at a bound.

#include "playback/exact.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

namespace impulse {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Status = ExactAnswer::Status;

// A is singular when rows repeat each other. So each round adds this much to its unit diagonal,
// which pulls toward the last round's answer and vanishes as the answers settle.
constexpr double pull = 1e-9;
constexpr double tolerance = 1e-10;
constexpr double rounding = 1e-13;
constexpr int mostRounds = 100;

// Scaled so that A has a unit diagonal, and the largest term is about 1.
struct Problem {
  Matrix a;
  Vector free, lower, upper;

  // How far each unknown would move in a sweep of its own: all 0 at the answer.
  Vector unrest(const Vector& x) const {
    return (x - (a * x + free)).cwiseMax(lower).cwiseMin(upper) - x;
  }
};

Vector minimize(const Problem& p, Vector x) {
  const Eigen::Index n = x.size();
  const Matrix a = p.a + pull * Matrix::Identity(n, n);
  const Vector free = p.free - pull * x;
  x = x.cwiseMax(p.lower).cwiseMin(p.upper);
  std::vector<int> loose;
  for (int i = 0; i < n; ++i) {
    if (x[i] > p.lower[i] && x[i] < p.upper[i]) loose.push_back(i);
  }
  for (int change = 0; change < 4 * n + 10; ++change) {
    // Go toward the least with the loose unknowns, as far as the first bound in the way.
    const Vector slope = a * x + free;
    const Vector move = Matrix(a(loose, loose)).ldlt().solve(-Vector(slope(loose)));
    double share = 1;
    int blocked = none;
    for (int k = 0; k < move.size(); ++k) {
      const double room = (move[k] > 0 ? p.upper : p.lower)[loose[k]] - x[loose[k]];
      if (move[k] == 0 || room / move[k] >= share) continue;
      share = room / move[k];
      blocked = k;
    }
    x(loose) += share * move;
    if (blocked != none) {
      x[loose[blocked]] = (move[blocked] > 0 ? p.upper : p.lower)[loose[blocked]];
      loose.erase(loose.begin() + blocked);
      continue;
    }
    // Then let go of the held unknown that most wants to leave its bound.
    Vector urge = ((x - (a * x + free)).cwiseMax(p.lower).cwiseMin(p.upper) - x).cwiseAbs();
    urge(loose).setZero();
    int keenest = 0;
    if (urge.maxCoeff(&keenest) < tolerance / 10) break;
    loose.push_back(keenest);
  }
  return x;
}

// The rows that are satisfied, not just held, share the load in one way if they are independent.
bool isUnique(const Problem& p, const Vector& x) {
  const Vector slope = p.a * x + p.free;
  std::vector<int> satisfied;
  for (int i = 0; i < x.size(); ++i) {
    if (p.lower[i] < p.upper[i] && std::abs(slope[i]) < 100 * tolerance) satisfied.push_back(i);
  }
  if (satisfied.empty()) return true;
  return Eigen::ColPivHouseholderQR<Matrix>(p.a(satisfied, satisfied))
      .setThreshold(pull)
      .isInvertible();
}

}  // namespace

ExactAnswer solveExactly(const RowSystem& system) {
  if (system.substep > 0) return {Status::Substeps};
  if (system.rowCount > RowSystem::mostRows) return {Status::TooLarge};
  const int n = system.rowCount;
  if (n == 0) return {Status::NoRows};

  Problem p{Eigen::Map<const Matrix>(system.coupling.data(), n, n), Vector(n), Vector(n),
            Vector(n)};
  Vector x(n);
  for (int i = 0; i < n; ++i) {
    const auto& [place, row, free, friction] = system.entries[i];
    p.a(i, i) += row.gamma;
    p.free[i] = free;
    p.lower[i] = row.lower;
    p.upper[i] = row.upper;
    x[i] = row.applied;
  }
  const Vector root = p.a.diagonal().cwiseSqrt();
  const double size = std::max({p.free.cwiseQuotient(root).lpNorm<Eigen::Infinity>(),
                                x.cwiseProduct(root).lpNorm<Eigen::Infinity>(), 1e-300});
  const Vector scale = root / size;  // From impulses to unknowns.
  p = {root.cwiseInverse().asDiagonal() * p.a * root.cwiseInverse().asDiagonal(),
       p.free.cwiseQuotient(root) / size, p.lower.cwiseProduct(scale), p.upper.cwiseProduct(scale)};
  x = x.cwiseProduct(scale);

  bool settledAtFixedBounds = false;
  double before = std::numeric_limits<double>::infinity();
  for (int round = 0; round < mostRounds && x.allFinite(); ++round) {
    for (int i = 0; i < n; ++i) {
      if (!system.entries[i].friction) continue;
      p.upper[i] = *system.entries[i].friction * std::max(x[i - 1], 0.0) / scale[i - 1] * scale[i];
      p.lower[i] = -p.upper[i];
    }
    // The tolerance is relative to the largest term, so it goes on while the rounds still gain.
    const double unrest = p.unrest(x).lpNorm<Eigen::Infinity>();
    const bool gaining = unrest < before && unrest > rounding;
    before = unrest;
    if (round > 0 && unrest < tolerance && (!gaining || round + 1 == mostRounds)) {
      const Vector impulses = x.cwiseQuotient(scale);
      return {isUnique(p, x) ? Status::Unique : Status::NotUnique,
              {impulses.begin(), impulses.end()}};
    }
    x = minimize(p, x);
    settledAtFixedBounds = p.unrest(x).lpNorm<Eigen::Infinity>() < 1000 * tolerance;
    // Rows that contradict each other drive their impulses up without end.
    if (x.lpNorm<Eigen::Infinity>() > 1e6) return {Status::Contradictory};
  }
  return {settledAtFixedBounds ? Status::FrictionUnsettled : Status::Contradictory};
}

}  // namespace impulse
