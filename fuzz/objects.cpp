#include "objects.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "objects/part.hpp"

namespace fuzz {
namespace {

using Parts = std::vector<std::unique_ptr<Part>>;

// An object comes after its companions, and goes before them.
template <class Made, class... Arguments>
Made& add(Parts& parts, Kind kind, Arguments&... arguments) {
  parts.insert(parts.begin(), std::make_unique<Made>(arguments...));
  parts.front()->kind = kind;
  return static_cast<Made&>(*parts.front());
}

namespace in_double {
using Real = double;
#define KAC_(name) kac_##name
#include "objects/all.inc"
#undef KAC_
}  // namespace in_double

namespace in_float {
using Real = float;
#define KAC_(name) kacf_##name
#include "objects/all.inc"  // NOLINT(readability-duplicate-include)
#undef KAC_
}  // namespace in_float

// Its workers take turns on one thread, the last first.
class Team : public Part {
 public:
  Team(Workshop& shop, const Parts& parts, std::uint32_t workers) : served_(*parts.front()) {
    std::size_t scratch = 0;
    for (const auto& part : parts) scratch = std::max(scratch, kac_scratch_bytes(part->self()));
    const kac_parallel_for last_first = [](void*, std::uint32_t count, kac_task task, void* job) {
      while (count-- != 0) task(job, count);
    };
    place(shop, kac_team_bytes(workers, scratch), KAC_TEAM_BYTES(workers, scratch),
          with(kac_team_init, workers, last_first, nullptr));
    pinned = true;
    for (const auto& part : parts) {
      if (made && kac_scratch_bytes(part->self()) != 0)
        expect(kac_set_team(part->self(), self()) == KAC_OK, "a team with the stated scratch is taken");
    }
  }

  kac_status advance() override { return served_.advance(); }
  kac_status take(Call& call, Input& /*input*/) override {
    const Handle team = call.misuse == Call::other_handle ? served_.self() : self();
    return call.reading(kac_set_team(served_.self(call), call.which % 4 == 3 ? Handle{} : team));
  }
  void read(Reading& /*digest*/) override {}

 private:
  Part& served_;
};

Mischief read_mischief(Input& input) {
  const std::uint8_t form = input.byte();
  Mischief made;
  if (form < 192) return made;
  made.effect = static_cast<Mischief::Effect>(input.between(Mischief::fail, Mischief::effects - 1));
  made.lasting = (form & 1) != 0;
  made.spares_states = (form & 2) != 0;
  made.after = (form & 12) != 0 ? input.between(0, 3) : input.byte();
  made.row = (form & 16) != 0 ? input.byte() : 0;
  return made;
}

void trace(const Part& part, const Call& call, const Mischief& done, kac_status status) {
  static const bool wanted = std::getenv("KAC_FUZZ_TRACE") != nullptr;
  if (!wanted) return;
  std::fprintf(stderr, "%s: call %d (%d, %d), misuse %d, effect %d after %u of %u callbacks: status %d\n",
               name_of(part.kind), call.which, call.a, call.b, call.misuse, done.effect, done.after,
               done.callbacks, status);
}

}  // namespace

const char* name_of(Kind kind) {
  static constexpr const char* names[kind_count] = {
      "system",    "filter",     "resampler", "interacting", "twisted",   "confinement",
      "spectrum",  "walks",      "sampler",   "islands",     "smc2",      "kalman_sampler",
      "chains",    "path_chain", "pmmh",      "splitting",   "kalman",    "history",
      "fixed_lag", "lineage",    "backward",  "rejuvenator", "refresher", "team"};
  return names[static_cast<std::size_t>(kind)];
}

void Part::place(Workshop& shop, std::size_t bytes, std::uint64_t by_macro, const Init& init) {
  constexpr std::size_t largest = 1 << 20;
  void* handle = nullptr;
  const auto refuses = [&](std::size_t length, std::size_t offset, bool has_handle = true) {
    const Memory buffer(length, {offset, shop.placement.fill});
    const kac_status status = init(has_handle ? &handle : nullptr, buffer.data(), length);
    return status != KAC_OK && buffer.untouched() && handle == nullptr;
  };
  expect(bytes == 0 || bytes == by_macro, "the size function equals the macro");
  if (bytes == 0 || bytes > largest) {
    return expect(refuses(bytes == 0 ? largest / 8 : 64, 0),
                  "what has no size, or no room, is refused untouched");
  }
  if (shop.input.wild) {
    expect(refuses(bytes - 1, shop.placement.offset), "a buffer one byte short is refused untouched");
    expect(refuses(bytes, shop.input.between(1, KAC_ALIGNMENT - 1)),
           "a misaligned buffer is refused untouched");
    expect(refuses(bytes, 0, false) && init(&handle, nullptr, bytes) != KAC_OK, "null pointers are refused");
  }
  memory = Memory(bytes, shop.placement);
  const kac_status status = init(&handle, memory.data(), bytes);
  made = handle != nullptr;
  expect(made ? handle == memory.data() : status != KAC_OK, "a handle is the address of its buffer");
  expect(status != KAC_BUFFER_TOO_SMALL && status != KAC_BUFFER_MISALIGNED, "the stated bytes are enough");
  const bool may_write =
      status == KAC_NOT_POSITIVE_DEFINITE || status == KAC_BAD_MATRIX || status == KAC_BAD_COVARIANCE;
  expect(made || may_write || memory.untouched(), "refused options leave the buffer untouched");
}

Object::Object(Kind kind, bool is_float, Input& input, Placement placement) {
  Workshop shop = {input, placement};
  const Kind first =
      kind != Kind::team
          ? kind
          : input.pick({Kind::filter, Kind::system, Kind::resampler, Kind::sampler, Kind::chains,
                        Kind::islands, Kind::smc2, Kind::kalman_sampler, Kind::kalman});
  mischief = input.strays() ? read_mischief(input) : Mischief{};
  (is_float ? in_float::add_with_companions : in_double::add_with_companions)(parts_, shop, first);
  mischief = {};
  if (kind != Kind::team || !made()) return;
  const std::uint32_t workers = input.size(2, 5);
  input.wild = false;
  add<Team>(parts_, kind, shop, parts_, workers);
}

Object::~Object() = default;

bool Object::made() const {
  return std::ranges::all_of(parts_, [](const auto& part) { return part->made; });
}

Kind Object::kind(std::size_t part) const { return parts_[part]->kind; }
void* Object::handle(std::size_t part) const { return parts_[part]->memory.data(); }
std::size_t Object::bytes(std::size_t part) const { return parts_[part]->memory.size(); }
kac_status Object::advance() { return parts_.front()->advance(); }

Result Object::call(Input& input, bool prying) {
  // Half of the calls go to the object itself.
  const std::uint8_t choice = input.byte();
  const std::size_t reachable = parts() - (parts() > 1 && kind(parts() - 1) == Kind::team ? 1 : 0);
  Part& part = *parts_[choice % 2 == 0 ? 0 : choice / 2 % reachable];
  Call call(input);
  mischief = read_mischief(input);
  if (prying) {
    mischief.pry = [this] {
      mischief.inside = true;
      digest();
      mischief.inside = false;
    };
  }
  const kac_status status = part.take(call, input);
  const Mischief done = std::exchange(mischief, {});
  trace(part, call, done, status);

  const bool refused = is_refusal(status) && done.callbacks == 0;
  if (refused && call.promise != Promise::none) {
    expect(std::ranges::all_of(call.outputs, &Memory::untouched), "a refused call writes no result");
  }
  for (const Memory& output : call.outputs) part.read_output(call.results, output);
  call.results.add_each(status);
  if (const kac_fault& fault = *kac_last_fault(part.self());
      status != KAC_OK && fault.status == status && status != KAC_BAD_HANDLE && status != KAC_BUSY) {
    call.results.add_each(fault.code, fault.particle);
    call.results.add_bytes(fault.argument, std::strlen(fault.argument));
  }
  const bool failed = status != KAC_OK && status != KAC_EXTINCT;
  const bool harmless =
      call.promise == Promise::reading || (call.promise == Promise::refusal ? refused : failed);
  return {status, call.results.value(), harmless ? call.promise : Promise::none,
          done.effect != Mischief::none};
}

Reading Object::read() {
  Reading digest;
  for (const auto& part : parts_) part->read(digest);
  return digest;
}

void Object::relocate(Placement placement) {
  for (const auto& part : parts_) {
    if (part->pinned) continue;
    Memory moved(part->memory.size(), placement);
    std::memcpy(moved.data(), part->memory.data(), moved.size());
    part->memory = std::move(moved);
  }
}

void Object::share(std::uint32_t workers) {
  Input none({});
  Workshop shop = {none, {}};
  add<Team>(parts_, Kind::team, shop, parts_, workers);
  std::rotate(parts_.begin(), parts_.begin() + 1, parts_.end());
}

}  // namespace fuzz
