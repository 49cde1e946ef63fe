/* An x86-64 processor under Bochs, from reset. The section .rom takes the place of a BIOS: it enters 64-bit mode
 * (Intel's manual, volume 3A, "Initializing IA-32e Mode") and reads the program from the disk. */
        .set ROM, 0xf0000       /* where the last 64 KB of ROM show below 1 MB */
        .set TABLES, 0x1000     /* two pages that map the first GB to itself */
        .set STACK_TOP, 0x1000000
        .set EFER, 0xc0000080
        .set CONSOLE, 0xe9
        .set DISK, 0x1f0        /* the first ATA channel's registers */

        .macro disk_register number, value
        mov $DISK + \number, %edx
        mov \value, %al
        out %al, %dx
        .endm

        .section .rom, "ax"
        .code16
boot:   movl $TABLES + 0x1003, TABLES           /* present and writable */
        movl $0x83, TABLES + 0x1000             /* the same, and 1 GB long */
        mov $TABLES, %eax
        mov %eax, %cr3
        mov $0x40620, %eax                      /* OSXSAVE, OSXMMEXCPT, OSFXSR and PAE */
        mov %eax, %cr4
        mov $EFER, %ecx
        rdmsr
        or $0x100, %eax                         /* long mode */
        wrmsr
        lgdtl %cs:gdt_register - boot
        mov $0x80000023, %eax                   /* paging, protection and the floating-point unit */
        mov %eax, %cr0
        ljmpl $8, $load

        .code64
load:   mov $image, %edi
        xor %ebx, %ebx                          /* the sector */
1:      disk_register 6, $0xe0                  /* the first drive, by sector number */
        disk_register 2, $1                     /* one sector */
        disk_register 3, %bl
        disk_register 4, %bh
        disk_register 5, $0
        disk_register 7, $0x20                  /* read */
2:      in %dx, %al
        and $0x88, %al
        cmp $0x08, %al                          /* not busy, and with data */
        jne 2b
        mov $DISK, %edx
        mov $256, %ecx
        rep insw
        inc %ebx
        cmp $image_end, %edi
        jb 1b
        jmp start

        .balign 8
gdt:    .quad 0, 0x00af9b000000ffff             /* 64-bit code */
gdt_register:
        .word 15
        .long ROM + gdt - boot

        .code16
        .org 0xfff0
        ljmp $ROM >> 4, $0
        .org 0x10000

        .section .rodata
        .balign 4
        .global machine_first_isa
machine_first_isa:
        .long 3                                 /* KAC_ISA_AVX512 */

        .text
        .code64
start:  mov $STACK_TOP, %esp
        xor %ecx, %ecx
        xor %edx, %edx
        mov $0xe7, %eax                         /* the x87, SSE, AVX and AVX-512 registers */
        xsetbv
        call main
        /* With no interrupt table any fault ends the emulation, as this one does. */
        .global __stack_chk_fail
__stack_chk_fail:
        ud2

        .global machine_print
machine_print:
        mov (%rdi), %al
        test %al, %al
        jz 1f
        out %al, $CONSOLE
        inc %rdi
        jmp machine_print
1:      ret

        /* Some distributions' compilers call the checked forms, whose last argument is of no use here. */
        .global memset, __memset_chk
memset:
__memset_chk:
        mov %rdi, %r8
        mov %esi, %eax
        mov %rdx, %rcx
        rep stosb
        mov %r8, %rax
        ret

        .global memcpy, __memcpy_chk, memmove, __memmove_chk
memcpy:
__memcpy_chk:
memmove:
__memmove_chk:
        mov %rdi, %rax
        mov %rdx, %rcx
        cmp %rsi, %rdi
        jbe 1f
        lea -1(%rsi, %rdx), %rsi
        lea -1(%rdi, %rdx), %rdi
        std
1:      rep movsb
        cld
        ret

        .global memcmp
memcmp:
        mov %rdx, %rcx
        xor %eax, %eax
        repe cmpsb
        je 1f
        sbb %eax, %eax
        or $1, %eax
1:      neg %eax
        ret

        .section .note.GNU-stack, "", @progbits
