// The picture that --plot asks for. An example NAME has that option if there is a script plots/NAME.gp. It
// hands numbers to the script by the calls below, which do nothing without --plot.
#pragma once

#include <stdbool.h>

#include "table.h"

bool plotting(void);

// A table that the script reads as $name, and which `draw_picture` closes. It replaces any earlier one of
// that name.
Table* plot_table(const char* name, const char* header);

// Sets a variable of the script.
void plot_value(const char* name, double value);

// Once the results are reported, writes NAME.png in the current folder and says so.
void draw_picture(void);

// For `parse_options`. The second fails at once if the picture could not be made after the run.
bool has_picture(const char* example);
void start_picture(const char* example);
