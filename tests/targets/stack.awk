# Reads the files of g++ -fcallgraph-info=su. It fails on recursion, and on a frame whose size is not bounded.
#
# With -v linked=FILE it also prints a bound on the stack of a program that has no team. FILE has a line for each
# function that is linked, "linked NAME", and for each whose address is taken, "taken NAME". A call through a
# pointer may reach any of those that is not already running: from the program one of kac.h, and from the library
# any other.
BEGIN {
  FS = "\""
  # For memcpy's family and libgcc's helpers, which have no such file.
  unknown_frame = 32
  while (linked != "" && (getline line <linked) > 0) {
    split(line, words, " ")
    name = plain(words[2])
    if (words[1] == "linked") is_linked[name]
    else if (name !~ /5Share|sum_split/) taken[name]
  }
}

# Without its file, and the same for a constructor's two names.
function plain(name) {
  sub(/.*:/, "", name)
  gsub(/C1E/, "C2E", name)
  gsub(/C1I/, "C2I", name)
  return name
}

function complain(text) {
  print text >"/dev/stderr"
  failed = 1
}

/^node/ && match($4, /[0-9]+ bytes \(/) {
  name = plain($2)
  if (!(name in frame) || substr($4, RSTART) + 0 > frame[name]) frame[name] = substr($4, RSTART) + 0
  if ($4 ~ /\(dynamic\)/) complain("The frame of " name " has no bound")
  if (FILENAME ~ /program\.ci$/) in_program[name]
}
/^edge/ && !((plain($2), plain($4)) in seen) {
  seen[plain($2), plain($4)]
  callees[plain($2)] = callees[plain($2)] " " plain($4)
}

function find_recursion(name,    list, i) {
  if (state[name] == "running") complain("There is recursion through " name)
  if (state[name] != "") return
  state[name] = "running"
  for (i = split(callees[name], list, " "); i > 0; --i) find_recursion(list[i])
  state[name] = "done"
}

# Leaves the deepest chain of calls in `chain`.
function depth(name,    list, targets, i, other, most, own, deepest) {
  chain = ""
  if (running[name] || !(name in is_linked)) return 0
  if (!(name in frame)) return unknown_frame
  running[name] = 1
  targets = callees[name]
  if (targets ~ /__indirect_call/)
    for (other in taken) if ((other in frame) && (name in in_program) == (other ~ /^kacf?_/)) targets = targets " " other
  for (i = split(targets, list, " "); i > 0; --i) {
    own = depth(list[i])
    if (own > most) { most = own; deepest = chain }
  }
  running[name] = 0
  chain = frame[name] " " name "\n" deepest
  return frame[name] + most
}

END {
  for (name in frame) { find_recursion(name); ++functions }
  if (functions == 0) complain("There is no call graph")
  if (linked != "" && !failed) {
    frame["main"] = 0
    is_linked["main"]
    callees["main"] = "program_start program_run program_check"
    print depth("main")
    printf "%s", chain
  }
  exit failed
}
