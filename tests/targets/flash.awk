# Reads a link map, and prints the bytes of flash that come from the files that match the pattern `files`.
/^Linker script and memory map/ { linked = 1 }
!linked { next }
/^ \./ { section = $1 }
NF >= 3 && section ~ /^\.(text|rodata|data)/ && $(NF - 1) ~ /^0x/ && $(NF - 2) ~ /^0x/ && $NF ~ files {
  size = 0
  for (i = 3; i <= length($(NF - 1)); ++i) size = 16 * size + index("0123456789abcdef", substr($(NF - 1), i, 1)) - 1
  bytes += size
}
END { print bytes + 0 }
