#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "report.h"

enum { MAX_OPTIONS = 32 };

// One of the four pointers is set.
struct Option {
  const char *name, *placeholder, *help;
  double* real;
  uint64_t* integer;
  const char** text;
  bool* flag;
  uint64_t least, most;
  Range range;
  bool needed_with_file, given;
};

static Option options[MAX_OPTIONS];
static int option_count = 0;
static const char** file = NULL;

static Option* add(const char* name, const char* placeholder, const char* help, Option option) {
  if (option_count == MAX_OPTIONS) fail("an example may have at most %d options", MAX_OPTIONS);
  option.name = name;
  option.placeholder = placeholder;
  option.help = help;
  options[option_count] = option;
  return &options[option_count++];
}

Option* add_real(const char* name, double* value, Range range, const char* help) {
  return add(name, "X", help, (Option){.real = value, .range = range});
}

Option* add_integer(const char* name, uint64_t* value, uint64_t least, uint64_t most, const char* help) {
  return add(name, "N", help, (Option){.integer = value, .least = least, .most = most});
}

Option* add_text(const char* name, const char** value, const char* placeholder, const char* help) {
  return add(name, placeholder, help, (Option){.text = value});
}

Option* add_flag(const char* name, bool* value, const char* help) {
  return add(name, "", help, (Option){.flag = value});
}

void add_seed(uint64_t* seed) {
  add_integer("seed", seed, 0, UINT64_MAX, "the same seed gives the same results");
}

void add_repeats(uint64_t* repeats) {
  add_integer("repeats", repeats, MIN_REPEATS, MAX_REPEATS, "independent runs, which give the errors");
}

void add_file(const char** path) { file = path; }

void needed_with_file(Option* option) { option->needed_with_file = true; }

bool parse_real(const char* text, double* value) {
  char* end = NULL;
  *value = strtod(text, &end);
  return end != text && *end == '\0' && isfinite(*value) && strpbrk(text, "xX") == NULL;
}

static void set_real(const Option* option, const char* text) {
  static const char* const wanted[] = {"a number", "a number that is 0 or more", "a number above 0",
                                       "a number strictly between -1 and 1"};
  const bool parsed = parse_real(text, option->real);
  const double x = *option->real;
  const bool in_range[] = {true, x >= 0, x > 0, fabs(x) < 1};
  if (parsed && in_range[option->range]) return;
  fail("--%s needs %s, not \"%s\"", option->name, wanted[option->range], text);
}

static void set_integer(const Option* option, const char* text) {
  char* end = NULL;
  errno = 0;
  const uint64_t n = *option->integer = strtoull(text, &end, 10);
  const bool parsed = isdigit((unsigned char)*text) && *end == '\0' && errno == 0;
  if (parsed && n >= option->least && n <= option->most) return;
  fail("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", option->name, option->least,
       option->most, text);
}

static void set(Option* option, const char* text) {
  option->given = true;
  if (option->real != NULL) set_real(option, text);
  if (option->integer != NULL) set_integer(option, text);
  if (option->text != NULL) *option->text = text;
  if (option->flag != NULL) *option->flag = true;
}

static void print_help(const char* name, const char* description) {
  printf("Usage: examples/run %s [OPTION...]%s\n\n%s\n\n", name, file != NULL ? " [FILE]" : "", description);
  for (const Option* option = options; option < options + option_count; ++option) {
    printf("  --%s %-*s %s", option->name, 23 - (int)strlen(option->name), option->placeholder, option->help);
    const char* label = option->needed_with_file ? "needed with FILE, else" : "default";
    if (option->real != NULL) printf(" (%s %.9g)", label, *option->real);
    if (option->integer != NULL) printf(" (%s %" PRIu64 ")", label, *option->integer);
    printf("\n");
  }
}

static void check_needed_with_file(void) {
  char absent[1024] = "";
  for (const Option* option = options; option < options + option_count; ++option) {
    if (!option->needed_with_file || option->given) continue;
    const size_t used = strlen(absent);
    snprintf(absent + used, sizeof absent - used, " --%s %s", option->name, option->placeholder);
  }
  if (*absent != '\0') fail("the defaults suit only the bundled data; with a file, give%s", absent);
}

void parse_options(int argc, char** argv, const char* description) {
  char* slash = strrchr(argv[0], '/');
  if (slash != NULL) argv[0] = slash + 1;  // getopt's messages start with it
  static bool plot = false;
  if (has_picture(argv[0]))
    add_flag("plot", &plot, "also draw a picture, as a PNG file in the current folder");

  struct option known[MAX_OPTIONS + 2] = {{0}};
  for (int i = 0; i < option_count; ++i) {
    known[i] = (struct option){options[i].name, options[i].flag ? no_argument : required_argument, NULL, i};
  }
  known[option_count] = (struct option){"help", no_argument, NULL, 'h'};

  // Values wait until the end, so that --help shows the defaults.
  const char* values[MAX_OPTIONS] = {0};
  for (int found = 0; (found = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
    if (found == '?') fail("see examples/run %s --help", argv[0]);
    if (found == 'h') {
      print_help(argv[0], description);
      exit(exit_status());
    }
    values[found] = optarg != NULL ? optarg : "";
  }
  for (int i = 0; i < option_count; ++i) {
    if (values[i] != NULL) set(&options[i], values[i]);
  }

  if (file != NULL && optind < argc) *file = argv[optind++];
  if (optind < argc) fail("unexpected argument \"%s\"; see examples/run %s --help", argv[optind], argv[0]);
  if (file != NULL && *file != NULL) check_needed_with_file();
  if (plot) start_picture(argv[0]);
}
