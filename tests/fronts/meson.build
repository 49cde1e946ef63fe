test_programs += [['fronts', files('arguments.cpp', 'limits.cpp', 'sizes.cpp', 'static_buffers.c')]]

test(
  'mistakes', find_program('mistakes.sh'),
  args: cpp.cmd_array() + ['-std=c++20', '-I' + meson.project_source_root() / 'include'] + user_flags,
  suite: 'unit',
  timeout: 300,
)
