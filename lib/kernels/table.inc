// The kernels that all instruction sets share, and the table of them.
#include "kernels/averaging.inc"
#include "kernels/drawing.inc"
#include "kernels/selecting.inc"
#include "kernels/weighing.inc"

template <Precision Real>
const Kernels<Real>& table() {
  static constexpr Kernels<Real> all = KAC_KERNELS(Real);
  return all;
}

template const Kernels<float>& table();
template const Kernels<double>& table();
