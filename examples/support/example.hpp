// example.h, with overloads for the types of the C++ interface.
#pragma once

#include <initializer_list>
#include <kac/kac.hpp>

#include "example.h"

inline void require(kac::Status status) { require(status.code()); }

inline void write_row(Table* table, std::initializer_list<double> values) {
  write_row(table, values.begin());
}

// For numbers of mixed types.
void write_values(Table* table, auto... values) { write_row(table, {static_cast<double>(values)...}); }

// An estimate that is degenerate counts as a miss.
template <class Real>
void report(const char* name, const kac::Estimate<Real>& estimate, double exact) {
  if (estimate.status != KAC_DEGENERATE) require(estimate.status);
  report(name, estimate.value, estimate.error, exact);
  if (!estimate.status.ok()) distrust("%s: %s", name, estimate.status.message());
}
