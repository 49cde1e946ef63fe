/* A desktop as the board, for replaying what a device saw. */
#include <stdio.h>

#include "board.h"

void board_print(const char* text) { (void)fputs(text, stdout); }
