#include "precision.hpp"

#include "../entries/refresher.inc"
#include "../entries/rejuvenation.inc"
