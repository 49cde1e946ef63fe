// What the examples share: options, input, output, pictures and the check against an exact answer. None of it
// is part of the library. A function here that meets an error prints it and ends the program.
#pragma once

#include <kac/kac.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "cities.h"
#include "filtering.h"
#include "options.h"
#include "picture.h"
#include "posterior.h"
#include "report.h"
#include "series.h"
#include "table.h"

#ifdef __cplusplus
}
#endif

// The path of a data file that comes with the project.
#define BUNDLED(name) BUNDLED_DIRECTORY "/" name
