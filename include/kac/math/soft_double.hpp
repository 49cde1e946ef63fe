// On an Arm core with no double-precision unit, a sum is a call to the compiler's library, and libgcc's
// misrounds some differences, such as 1 - x for x from 2^-33 to 2^-32. So a file that uses kac's maths sends
// those calls to kac instead (lib/platform/soft_double.cpp).
#pragma once

#if defined(__ARM_EABI__) && !(defined(__ARM_FP) && (__ARM_FP & 8))
#define KAC_SOFT_DOUBLE
asm(".set __aeabi_dadd, kac_soft_add_\n"
    ".set __aeabi_dsub, kac_soft_subtract_");
#endif
