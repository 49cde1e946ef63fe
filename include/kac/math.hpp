// Maths for models. It gives the same bits on every target, and inlines into loops that vectorise.
// The forms over whole arrays are in math/arrays.hpp.
#pragma once

#include "math/angles.hpp"
#include "math/atan2.hpp"
#include "math/exp.hpp"
#include "math/expm1.hpp"
#include "math/lgamma.hpp"
#include "math/log.hpp"
#include "math/log1p.hpp"
#include "math/normal.hpp"
#include "math/pow.hpp"
#include "math/rounding.hpp"
#include "math/sum.hpp"
