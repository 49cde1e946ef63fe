/* Arm's MPS2 board with a Cortex-M4F, from reset. On another part, the vendor's start-up file and a UART take
 * this file's place. It prints and exits through the debugger, by semihosting. */
#include <stdint.h>
#include <string.h>

#include "board.h"

/* From mps2.ld. */
extern char stack_top[], data_image[], data_start[], data_end[], bss_start[], bss_end[];
extern volatile uint32_t coprocessor_access;

enum { write_text = 0x04, stop = 0x18, application_exit = 0x20026, run_time_error = 0x20023 };

int main(void);

/* The debugger finds the arguments in r0 and r1, where a call puts them. */
void call_debugger(uintptr_t operation, uintptr_t argument);
__asm__(".text\n.thumb_func\ncall_debugger: bkpt 0xab\nbx lr");

void board_print(const char* text) { call_debugger(write_text, (uintptr_t)text); }

static void fault(void) { call_debugger(stop, run_time_error); }

/* It leaves the floating-point modes as reset set them, which identical bits depend on. */
void reset(void) {
  coprocessor_access |= 0xfU << 20;
  __asm__ volatile("dsb\n isb" : : : "memory");
  memcpy(data_start, data_image, (size_t)(data_end - data_start));
  memset(bss_start, 0, (size_t)(bss_end - bss_start));
  call_debugger(stop, main() == 0 ? application_exit : run_time_error);
}

__attribute__((used, section(".vectors"))) static const struct {
  char* stack;
  void (*handlers[3])(void); /* reset, NMI and HardFault */
} vectors = {stack_top, {reset, fault, fault}};
