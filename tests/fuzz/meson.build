# Lets the test find the corpus from any working directory.
configure_file(
  output: 'corpus.h',
  configuration: {'KAC_FUZZ_CORPUS': '"@0@"'.format(meson.project_source_root() / 'fuzz' / 'corpus')},
)

fuzz_targets = files(
  '../../fuzz/calls.cpp', '../../fuzz/distributions.cpp', '../../fuzz/kalman.cpp', '../../fuzz/objects.cpp',
  '../../fuzz/resampling.cpp',
  '../../fuzz/snapshots.cpp',
)
test_programs += [['fuzz', files('poison.cpp', 'replay.cpp') + fuzz_targets]]
