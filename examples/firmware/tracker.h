/* Follows a robot on a floor from its ranges to three radio beacons. */
#ifndef TRACKER_H
#define TRACKER_H

#include <kac/kac.h>

enum { beacon_count = 3 };

/* In metres. */
extern const float beacons[beacon_count][2];

typedef struct Estimate {
  float x, y;   /* in metres */
  float vx, vy; /* in metres a second */
  float log_likelihood;
} Estimate;

kac_status tracker_start(uint64_t seed);

/* Takes the ranges that were measured `seconds` after the last ones. */
kac_status tracker_step(const float ranges[beacon_count], float seconds, Estimate* estimate);

#endif
