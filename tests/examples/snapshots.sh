# shellcheck shell=bash disable=SC2154
# Part of tests/examples/run: a checkpoint in the user's file.

check gives 0 '^mean of y' "$run" checkpoint --draws 40000 whole.kac
check gives 0 '^mean of y' "$run" checkpoint --draws 17000 halves.kac
check gives 0 '^resumed after 17000 draws$' "$run" checkpoint --draws 40000 --seed 2 halves.kac
check cmp whole.kac halves.kac

# A file that cannot be resumed from is left as it is.
head -c 500 whole.kac >cut.kac
echo 'my notes' >notes.txt
check gives 2 'cut.kac: the end of the snapshot is missing' "$run" checkpoint cut.kac
check gives 2 'notes.txt: the bytes are not a snapshot' "$run" checkpoint notes.txt
check cmp cut.kac <(head -c 500 whole.kac)
check grep -qx 'my notes' notes.txt
check gives 2 'cannot write absent/run.kac' "$run" checkpoint absent/run.kac
