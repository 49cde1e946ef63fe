// Some cities and the distances between them, from a file.
#pragma once

#include <stddef.h>

typedef struct {
  size_t count;
  double *x, *y;
  double* distances;  // count by count
} Cities;

// A TSPLIB file (Reinelt 1991) of type TSP and EUC_2D, whose distances are rounded to whole numbers.
Cities read_tsplib(const char* path, size_t most);

// A table with columns x and y, and no rounding.
Cities read_points(const char* path);

void free_cities(Cities* cities);
