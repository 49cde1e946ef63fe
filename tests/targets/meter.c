/* Runs a program on a Cortex-M under QEMU's -icount shift=0, and prints its stack in bytes and its
 * instructions for each particle-step. */
#include "machine.h"
#include "programs/program.h"

enum { painted_words = 8192, paint = 0x5eedc0de };

/* An instruction takes 1 ns, and SysTick counts down from 2^24 at the board's 25 MHz. */
enum { instructions_per_tick = 40, tick_mask = 0xffffff };
typedef struct SysTick {
  uint32_t control, reload, current;
} SysTick;
extern volatile SysTick sys_tick;

static uint32_t instructions_since(uint32_t start) {
  return ((start - sys_tick.current) & tick_mask) * instructions_per_tick;
}

/* Whether the clock counts a loop of known length. */
static int counts_instructions(void) {
  const uint32_t start = sys_tick.current;
  uint32_t turns = 50000;
  __asm__ volatile("1: subs %0, #1\n bne 1b" : "+r"(turns) : : "cc");
  return (instructions_since(start) + 500) / 1000 == 100 ? 1 : 0;
}

static void print_number(uint32_t number, const char* end) {
  char digits[11] = {0};
  char* first = digits + 10;
  do {
    *--first = (char)('0' + number % 10);
  } while ((number /= 10) != 0);
  machine_print(first);
  machine_print(end);
}

int main(void) {
  sys_tick.reload = tick_mask;
  sys_tick.control = 5; /* on, by the processor's clock */
  if (counts_instructions() == 0) return 1;

  volatile uint32_t* top = 0;
  __asm__ volatile("mov %0, sp" : "=r"(top));
  volatile uint32_t* deepest = top - painted_words;
  for (volatile uint32_t* word = deepest; word != top; ++word) *word = paint;

  uint32_t steps = 0;
  if (program_start() != 0) return 1;
  const uint32_t start = sys_tick.current;
  if (program_run(&steps) != 0) return 1;
  const uint32_t instructions = instructions_since(start);
  if (program_check() != 0) return 1;

  while (*deepest == paint) ++deepest;
  print_number((uint32_t)(top - deepest) * 4, " ");
  print_number((instructions + steps / 2) / steps, "\n");
  return 0;
}
