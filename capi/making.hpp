// Making an object. A plan has read(arguments), which copies and checks them, and then body_bytes(). So one
// routine serves an object's size function, its init and its refusal.
#pragma once

#include <new>

#include "handle.hpp"
#include "sized.hpp"

namespace kac::capi {

// Of a handle and its body, or 0 if no object can be that large.
inline std::size_t bytes_for(std::uint64_t body_bytes) {
  return body_bytes > PTRDIFF_MAX - KAC_HANDLE_BYTES_
             ? 0
             : static_cast<std::size_t>(body_bytes) + KAC_HANDLE_BYTES_;
}

inline kac_status check_buffer(const void* buffer, std::size_t bytes, std::uint64_t body_bytes) {
  if (buffer == nullptr) return KAC_NULL_ARGUMENT;
  if (bytes_for(body_bytes) == 0) return KAC_TOO_LARGE;
  if (!Handle::is_aligned(buffer)) return KAC_BUFFER_MISALIGNED;
  return bytes < bytes_for(body_bytes) ? KAC_BUFFER_TOO_SMALL : KAC_OK;
}

// A count that must be from 1 to `most`.
inline Outcome check_count(std::uint32_t count, std::uint32_t most, const char* argument) {
  return count == 0 ? refusal(KAC_BAD_COUNT, argument)
                    : blaming(count > most ? KAC_TOO_LARGE : KAC_OK, argument);
}

template <class Plan, class... Arguments>
Outcome read_plan(Plan& plan, Arguments... arguments) {
  return core::in_default_environment([&] { return plan.read(arguments...); });
}

template <class Plan, class... Arguments>
std::size_t bytes_of(Arguments... arguments) {
  Plan plan;
  return read_plan(plan, arguments...).failed() ? 0 : bytes_for(plan.body_bytes());
}

// The arguments, then the buffer, and last the entries of any matrices, which are long to read.
template <class Plan, class... Arguments>
Outcome admit(Plan& plan, const void* buffer, std::size_t bytes, Arguments... arguments) {
  Outcome outcome = read_plan(plan, arguments...);
  if (!outcome.failed()) outcome = blaming(check_buffer(buffer, bytes, plan.body_bytes()), "buffer");
  if constexpr (requires { plan.check_entries(); }) {
    if (!outcome.failed()) outcome = core::in_default_environment([&] { return plan.check_entries(); });
  }
  return outcome;
}

template <class Plan, class... Arguments>
const char* refusal_of(const void* buffer, std::size_t bytes, Arguments... arguments) {
  Plan plan;
  return argument_of(admit(plan, buffer, bytes, arguments...));
}

// The same for an object that can also refuse a covariance, which takes the buffer's room to factor.
template <class Plan, class... Arguments>
const char* late_refusal_of(const void* buffer, std::size_t bytes, Arguments... arguments) {
  const char* const argument = refusal_of<Plan>(buffer, bytes, arguments...);
  return *argument != '\0' ? argument : Handle::withdrawn_for(buffer);
}

// Puts a handle in the buffer, and lets furnish(handle) build the body. There is no object if that fails.
template <class Real, class Object, class Furnish>
kac_status place(Kind kind, Object** object, void* buffer, std::size_t bytes, std::uint64_t body_bytes,
                 Furnish furnish) {
  if (object == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = check_buffer(buffer, bytes, body_bytes); status != KAC_OK) return status;
  core::Poison::gather(buffer, bytes_for(body_bytes));
  Handle& handle = *new (buffer) Handle(kind, sizeof(Real));
  const Outcome outcome = core::in_default_environment([&]() -> Outcome { return furnish(handle); });
  if (outcome.failed()) {
    handle.withdraw(argument_of(outcome));
  } else {
    *object = static_cast<Object*>(buffer);
  }
  return outcome.status;
}

// The same for a body that starts as a copy, and is finished by furnish(body, handle).
template <class Real, class Object, class Body, class Furnish>
kac_status place_body(Kind kind, Object** object, void* buffer, std::size_t bytes, const Body& body,
                      Furnish furnish) {
  return place<Real>(kind, object, buffer, bytes, body.bytes(), [&](Handle& handle) {
    Body* const copy = new (&handle.body<Body>()) Body(body);
    const Outcome outcome = furnish(*copy, handle);
    core::Poison::note_copy(buffer, copy);
    return outcome;
  });
}

}  // namespace kac::capi
