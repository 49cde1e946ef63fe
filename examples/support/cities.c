#include "cities.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "options.h"
#include "report.h"
#include "rows.h"
#include "series.h"

static Cities measure(const double* x, const double* y, size_t count, bool rounded) {
  const Cities cities = {count, memcpy(allocate(count, sizeof *x), x, count * sizeof *x),
                         memcpy(allocate(count, sizeof *y), y, count * sizeof *y),
                         allocate(count * count, sizeof(double))};
  for (size_t i = 0; i < count; ++i) {
    for (size_t j = 0; j < count; ++j) {
      const double distance = sqrt((x[i] - x[j]) * (x[i] - x[j]) + (y[i] - y[j]) * (y[i] - y[j]));
      cities.distances[i * count + j] = rounded ? floor(distance + 0.5) : distance;
    }
  }
  return cities;
}

// The first words of a line. Colons count as spaces, since files set them either way.
typedef struct {
  char at[4][64];
  int count;
} Words;

static bool next_words(Rows* rows, Words* words) {
  while (next_line(rows)) {
    *words = (Words){0};
    char first[2];
    if (sscanf(rows->text, "%1s", first) != 1 || first[0] == '#') continue;
    words->count = sscanf(rows->text, " %63[^ \t:]%*[ \t:]%63s%63s%63s", words->at[0], words->at[1],
                          words->at[2], words->at[3]);
    return true;
  }
  return false;
}

static bool is(const char* word, const char* keyword) { return strcasecmp(word, keyword) == 0; }

static bool parse_number(const char* word, size_t most, size_t* number) {
  double value = 0;
  if (!parse_real(word, &value) || value < 1 || value > (double)most || value != floor(value)) return false;
  *number = (size_t)value;
  return true;
}

// Reads up to the coordinates, and returns the number of cities.
static size_t read_specification(Rows* rows, size_t most) {
  size_t count = 0;
  bool planar = false;
  for (Words words; next_words(rows, &words);) {
    const char* key = words.at[0];
    const char* value = words.at[1];
    if (is(key, "NODE_COORD_SECTION")) {
      if (count == 0) reject_row(rows, "no DIMENSION comes before the coordinates");
      if (!planar) reject_row(rows, "no EDGE_WEIGHT_TYPE comes before the coordinates");
      return count;
    }
    if (is(key, "TYPE") && !is(value, "TSP")) reject_row(rows, "only the type TSP is read");
    if (is(key, "EDGE_WEIGHT_TYPE")) {
      planar = is(value, "EUC_2D");
      if (!planar) reject_row(rows, "only EUC_2D distances are read");
    }
    if (is(key, "DIMENSION") && !parse_number(value, most, &count))
      fail("%s, line %zu: DIMENSION must be from 1 to %zu, not \"%s\"", rows->path, rows->line, most, value);
    if (isdigit((unsigned char)key[0]) || is(key, "FIXED_EDGES_SECTION"))
      reject_row(rows, "a TSPLIB file's NODE_COORD_SECTION should come here, with no other section");
  }
  fail("%s has no NODE_COORD_SECTION, so it is not a TSPLIB file of cities", rows->path);
}

Cities read_tsplib(const char* path, size_t most) {
  Rows rows = open_rows(path);
  const size_t count = read_specification(&rows, most);
  double* x = allocate(count, sizeof *x);
  double* y = allocate(count, sizeof *y);
  bool* seen = allocate(count, sizeof *seen);
  size_t found = 0;
  for (Words words; next_words(&rows, &words) && !is(words.at[0], "EOF"); ++found) {
    size_t city = 0;
    double point[2];
    if (words.count != 3 || !parse_real(words.at[1], &point[0]) || !parse_real(words.at[2], &point[1]))
      reject_row(&rows, "expected EOF, or a city's number and two coordinates, as in \"1 565.0 575.0\"");
    if (fabs(point[0]) + fabs(point[1]) > 1e12) reject_row(&rows, "the coordinates are too large to round");
    if (!parse_number(words.at[0], count, &city))
      reject_row(&rows, "the city's number is not from 1 to DIMENSION");
    if (seen[city - 1]) reject_row(&rows, "the city's number came before");
    seen[city - 1] = true;
    x[city - 1] = point[0];
    y[city - 1] = point[1];
  }
  if (found != count) fail("%s has %zu cities, but its DIMENSION is %zu", path, found, count);
  const Cities cities = measure(x, y, count, true);
  free(x);
  free(y);
  free(seen);
  close_rows(&rows);
  return cities;
}

Cities read_points(const char* path) {
  Series x = read_series(path, "x");
  Series y = read_series(path, "y");
  const Cities cities = measure(x.values, y.values, x.length, false);
  free_series(&x);
  free_series(&y);
  return cities;
}

void free_cities(Cities* cities) {
  free(cities->x);
  free(cities->y);
  free(cities->distances);
}
