#include "picture.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "report.h"

// Tables may be written side by side, so each waits in a file of its own.
typedef struct Block {
  const char* name;
  FILE* rows;
  Table* table;
  struct Block* next;
} Block;

static const char* name_of_example = NULL;
static char path[PATH_MAX + NAME_MAX];
static FILE* script = NULL;
static Block* blocks = NULL;

static FILE* temporary_file(void) {
  FILE* file = tmpfile();
  if (file == NULL) fail("cannot make a temporary file: %s", strerror(errno));
  return file;
}

static void copy(FILE* from, FILE* to, const char* target) {
  char bytes[BUFSIZ];
  for (size_t size = 0; (size = fread(bytes, 1, sizeof bytes, from)) != 0;) fwrite(bytes, 1, size, to);
  check_written(!ferror(from) && fflush(to) == 0 && !ferror(to), target);
}

// Inputs and CSV outputs are text, so this spares them under any name or link.
static void check_path(void) {
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    check_written(errno == ENOENT && access(".", W_OK) == 0, path);
    return;
  }
  char signature[4];
  if (fread(signature, sizeof signature, 1, file) != 1 || memcmp(signature, "\x89PNG", sizeof signature) != 0)
    fail("--plot would overwrite %s, which is not a picture; rename it, or run in another folder", path);
  fclose(file);
  check_written(access(path, W_OK) == 0, path);
}

bool has_picture(const char* example) {
  char source[PATH_MAX];
  snprintf(source, sizeof source, "%s/%s.gp", PLOT_DIRECTORY, example);
  return access(source, F_OK) == 0;
}

void start_picture(const char* example) {
  if (system("command -v gnuplot >/dev/null") != 0)
    fail("--plot needs gnuplot, which is not on the PATH; Debian's package is gnuplot-nox");
  char folder[PATH_MAX];
  if (getcwd(folder, sizeof folder) == NULL) fail("cannot find the current folder: %s", strerror(errno));
  snprintf(path, sizeof path, "%s/%s.png", folder, example);
  check_path();
  name_of_example = example;
  script = temporary_file();
}

bool plotting(void) { return script != NULL; }

Table* plot_table(const char* name, const char* header) {
  if (!plotting()) return NULL;
  Block** last = &blocks;
  while (*last != NULL) last = &(*last)->next;
  FILE* rows = temporary_file();
  *last = allocate(1, sizeof **last);
  **last = (Block){name, rows, start_table(rows, "a temporary file", header), NULL};
  return (*last)->table;
}

// Always with a point, since gnuplot divides whole numbers as C does.
void plot_value(const char* name, double value) {
  if (plotting()) fprintf(script, isfinite(value) ? "%s = %.16e\n" : "%s = NaN\n", name, value);
}

static void finish_script(void) {
  plot_value("unreliable", exit_status());
  while (blocks != NULL) {
    Block* block = blocks;
    fprintf(script, "$%s << END\n", block->name);
    check_written(fseek(block->rows, 0, SEEK_SET) == 0, "a temporary file");
    copy(block->rows, script, "a temporary file");
    fputs("END\n", script);
    close_table(block->table);
    blocks = block->next;
    free(block);
  }
  fprintf(script, "load 'shared/style.gp'\nload '%s.gp'\n", name_of_example);
  check_written(fflush(script) == 0 && lseek(fileno(script), 0, SEEK_SET) == 0, "a temporary file");
}

// An earlier picture stays until gnuplot has succeeded.
void draw_picture(void) {
  if (!plotting()) return;
  finish_script();
  const bool ready = dup2(fileno(script), STDIN_FILENO) >= 0 && setenv("KAC_PLOTS", PLOT_DIRECTORY, 1) == 0;
  FILE* gnuplot = ready ? popen("cd \"$KAC_PLOTS\" && gnuplot --default-settings", "r") : NULL;
  if (gnuplot == NULL) fail("cannot run gnuplot: %s", strerror(errno));
  FILE* picture = temporary_file();
  copy(gnuplot, picture, "a temporary file");
  if (pclose(gnuplot) != 0 || ftell(picture) == 0)
    fail("gnuplot could not draw the picture; it needs version 5.4 or later, with the terminal pngcairo");

  check_path();
  FILE* file = fopen(path, "wb");
  check_written(file != NULL, path);
  rewind(picture);
  copy(picture, file, path);
  check_written(fclose(file) == 0, path);
  fclose(picture);
  printf("picture: %s\n", path);
}
