#include "table.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "report.h"

struct Table {
  FILE* file;
  const char* path;
  size_t columns;
  Table* other;
};

static bool same_file(const char* path, const char* other_path) {
  struct stat one;
  struct stat other;
  return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

void check_written(bool written, const char* path) {
  if (!written) fail("cannot write %s: %s", path, strerror(errno));
}

Table* open_table(const char* path, const char* header, const char* input) {
  if (path == NULL) return NULL;
  if (input != NULL && same_file(path, input)) fail("%s is the input; name another file to write", path);
  return start_table(fopen(path, "w"), path, header);
}

Table* start_table(FILE* file, const char* path, const char* header) {
  Table* table = allocate(1, sizeof *table);
  *table = (Table){file, path, 1, NULL};
  check_written(table->file != NULL && fprintf(table->file, "%s\n", header) >= 0, path);
  for (; *header != '\0'; ++header) table->columns += *header == ',';
  return table;
}

Table* copy_rows(Table* table, Table* other) {
  if (other == NULL) return table;
  if (table == NULL) table = allocate(1, sizeof *table);  // with no file and no columns
  table->other = other;
  return table;
}

void write_row(Table* table, const double* values) {
  for (; table != NULL; table = table->other) {
    for (size_t k = 0; k < table->columns; ++k) {
      const char end = k + 1 < table->columns ? ',' : '\n';
      check_written(fprintf(table->file, "%.15g%c", values[k], end) >= 0, table->path);
    }
  }
}

void close_table(Table* table) {
  if (table == NULL) return;
  check_written(table->file == NULL || fclose(table->file) == 0, table->path);
  free(table);
}
