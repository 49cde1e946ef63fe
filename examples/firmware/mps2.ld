/* The board has more, but this is all that the tracker may use. The stack is at the bottom, so that an overflow
 * meets no data. */
MEMORY {
  flash (rx) : ORIGIN = 0, LENGTH = 16K
  ram (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
ENTRY(reset)
coprocessor_access = 0xe000ed88;

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text* .rodata*) } > flash
  .ARM.exidx : { *(.ARM.exidx*) } > flash
  .stack (NOLOAD) : { . += 1K; stack_top = .; } > ram
  .data : { data_start = .; *(.data*) data_end = .; } > ram AT > flash
  .bss : { bss_start = .; *(.bss*) bss_end = .; } > ram
}
data_image = LOADADDR(.data);
