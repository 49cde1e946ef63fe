# Joins C++ files into one. What follows a file's last #include goes into a namespace of its own, so that two
# files may use one name. If the file opens a named namespace there, the new one goes inside it.
function finish(i, name, wrapped) {
  name = "file_" ++files
  wrapped = last_include && lines[last_include + 2] !~ /^namespace [a-z_:]+ [{]$/
  if (last_include && !wrapped) sub(/ [{]$/, "::" name " {", lines[last_include + 2])
  print "#line 1 \"" file "\""
  for (i = 1; i <= count; ++i) {
    print lines[i]
    if (wrapped && i == last_include) print "namespace " name " {\n#line " (i + 1)
  }
  if (wrapped) print "}"
  # A change of macros makes readability-duplicate-include forget what it has seen.
  print "#define KAC_END_OF_FILE\n#undef KAC_END_OF_FILE"
  count = last_include = 0
}

# The joined text may lie in another folder, so a header beside its file gets its whole path.
function locate(header, path, line) {
  path = file
  sub(/[^\/]*$/, header, path)
  if (path !~ /^\//) path = here "/" path
  if ((getline line <path) < 0) return header
  close(path)
  return path
}

BEGIN { "pwd -P" | getline here }
FNR == 1 && NR > 1 { finish() }
{ file = FILENAME }
/^#include "/ { split($0, parts, "\""); $0 = "#include \"" locate(parts[2]) "\"" parts[3] }
# In a namespace, main no longer returns by itself.
/^int main\(.*[{]$/, /^[}]$/ { sub(/^[}]$/, "return 0; }") }
{ lines[++count] = $0 }
/^#include/ { last_include = count }
END { finish() }
