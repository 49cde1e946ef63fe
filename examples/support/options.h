// The command line. Each add_ call binds an option to a variable, whose value is the default.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Option Option;

// A correlation is strictly between -1 and 1.
typedef enum { ANY_REAL, NOT_NEGATIVE, POSITIVE, CORRELATION } Range;

Option* add_real(const char* name, double* value, Range range, const char* help);
Option* add_integer(const char* name, uint64_t* value, uint64_t least, uint64_t most, const char* help);
Option* add_text(const char* name, const char** value, const char* placeholder, const char* help);
Option* add_flag(const char* name, bool* value, const char* help);

// With fewer repeats the standard error is itself too uncertain to judge by.
enum { MIN_REPEATS = 10, MAX_REPEATS = 100000 };

// --seed, and --repeats for the number of independent runs.
void add_seed(uint64_t* seed);
void add_repeats(uint64_t* repeats);

// Lets the user name one FILE.
void add_file(const char** path);

// For an option whose default suits only the bundled data.
void needed_with_file(Option* option);

// Sets the variables, or answers --help and exits. It adds --plot if the example has a picture.
void parse_options(int argc, char** argv, const char* description);

// Reads all of `text` as a finite decimal number.
bool parse_real(const char* text, double* value);
