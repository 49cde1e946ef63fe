// A CSV file of numbers, to write.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Table Table;

// Starts a file with a header such as "t,mean", and refuses to overwrite the file `input`, which may be null.
// With a null path there is no table, and the calls below do nothing.
Table* open_table(const char* path, const char* header, const char* input);

// The same, in a file that is open already.
Table* start_table(FILE* file, const char* path, const char* header);

// Returns `table`, whose rows now go to `other` too. Either may be null, and `other` is closed separately.
Table* copy_rows(Table* table, Table* other);

// Takes a value for each name in the header.
void write_row(Table* table, const double* values);

void close_table(Table* table);

// Fails, with the reason in errno, unless `written`.
void check_written(bool written, const char* path);
