#pragma once

// The solver is compiled once for each width of lanes, each in a file with
// its own instruction set, and the processor is asked which it can run.

#include "engine/solver/recipes.h"

namespace impulse::detail {

struct Width {
  int lanes;
  void (*advance)(const Step&);
};

/// The widest that this processor has, of at most `most` lanes.
Width widestUpTo(int most);

template <class Real>
void advanceSilently(const Step& plain) {
  SolverStep<Real> step(plain);
  Silent silent;
  advance(step, silent);
}

// These inline all that they call, apart from templates over their own lane
// type. Otherwise the linker could keep their copy of a shared function,
// and run it on a processor that cannot.
void advanceInTwoLanes(const Step& step);    // SSE2 or NEON
void advanceInFourLanes(const Step& step);   // AVX2
void advanceInEightLanes(const Step& step);  // AVX-512

}  // namespace impulse::detail
