// The check of docs/limits.md. It runs on bare metal too, where size_t has 32 bits.
#pragma once

// The name of the first kind of object that breaks its limits, or null.
extern "C" const char* first_breach_of_limits();
