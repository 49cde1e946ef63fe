/* Feeds the tracker the ranges of a simulated robot, and prints a hash of every bit that it estimates. */
#include <math.h>
#include <string.h>

#include "board.h"
#include "tracker.h"

enum { steps = 100 };
static const float period = 0.1F;

typedef struct Robot {
  float x, y, vx, vy;
  kac_generator sensor;
} Robot;

/* It drives round (5, 4). */
static void drive(Robot* robot) {
  robot->vx -= period * 0.1F * (robot->x - 5);
  robot->vy -= period * 0.1F * (robot->y - 4);
  robot->x += period * robot->vx;
  robot->y += period * robot->vy;
}

/* A range is up to 25 cm off, and one in 32 is an echo, 2 m too long. */
static void measure(Robot* robot, float ranges[beacon_count]) {
  for (int b = 0; b < beacon_count; ++b) {
    const uint32_t bits = kac_generator_next(&robot->sensor);
    const float dx = robot->x - beacons[b][0];
    const float dy = robot->y - beacons[b][1];
    const float error = bits % 32 == 0 ? 2 : (float)(bits >> 16) * 0x1p-17F - 0.25F;
    ranges[b] = sqrtf(dx * dx + dy * dy) + error;
  }
}

/* FNV-1a. */
static uint32_t add_to_hash(uint32_t hash, const Estimate* estimate) {
  unsigned char bytes[sizeof *estimate];
  memcpy(bytes, estimate, sizeof bytes);
  for (size_t i = 0; i < sizeof bytes; ++i) hash = (hash ^ bytes[i]) * 16777619U;
  return hash;
}

/* In place of printf, which would link an allocator. */
static void print(const char* label, uint32_t number, uint32_t base) {
  char digits[11] = {0};
  char* first = digits + 10;
  do {
    *--first = "0123456789abcdef"[number % base];
  } while ((number /= base) != 0);
  board_print(label);
  board_print(first);
}

static uint32_t centimetres(float metres) { return (uint32_t)(100 * fabsf(metres)); }

int main(void) {
  Robot robot = {8, 4, 0, 0.8F, {0, 0}};
  kac_generator_open(&robot.sensor, 1, 0);
  kac_status status = tracker_start(2);
  uint32_t hash = 2166136261U;
  float squares = 0;
  for (uint32_t t = 1; t <= steps && status == KAC_OK; ++t, drive(&robot)) {
    float ranges[beacon_count];
    Estimate now = {0};
    measure(&robot, ranges);
    status = tracker_step(ranges, period, &now);
    hash = add_to_hash(hash, &now);
    squares += (now.x - robot.x) * (now.x - robot.x) + (now.y - robot.y) * (now.y - robot.y);
    if (t % 20 != 0) continue;
    print("step ", t, 10);
    print(": at ", centimetres(robot.x), 10);
    print(", ", centimetres(robot.y), 10);
    print(" cm, estimated ", centimetres(now.x), 10);
    print(", ", centimetres(now.y), 10);
    board_print("\n");
  }
  /* A firmware logs the number, since kac_status_message links 4 KB of text. */
  if (status != KAC_OK) {
    print("failed with status ", (uint32_t)status, 10);
    board_print("\n");
    return 1;
  }
  const uint32_t error = centimetres(sqrtf(squares / steps));
  print("root mean square error: ", error, 10);
  print(" cm\nhash: ", hash, 16);
  board_print("\n");
  return error < 20 ? 0 : 1;
}
