/* Arm's MPS2 boards. */
MEMORY {
  code (rx) : ORIGIN = 0, LENGTH = 4M
  data (rw) : ORIGIN = 0x20000000, LENGTH = 4M
}
ENTRY(reset)
stack_top = ORIGIN(data) + LENGTH(data);
sys_tick = 0xe000e010;

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text* .rodata*) } > code
  .ARM.exidx : { *(.ARM.exidx*) } > code
  .init_array : { KEEP(*(.preinit_array* .init_array*)) } > code
  .data : { *(.data*) } > data
  .bss : { *(.bss*) } > data
}
ASSERT(SIZEOF(.init_array) == 0, "a static constructor was linked")
