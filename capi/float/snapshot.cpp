#include "precision.hpp"

#include "../entries/snapshot.inc"
