# Debian's packages of PCG and doctest have no pkg-config files, so look for their headers.
if cpp.has_header('pcg_random.hpp')
  pcg_dep = declare_dependency()
else
  pcg_dep = dependency('pcg-cpp', include_type: 'system')
endif

if get_option('tests')
  if cpp.has_header('doctest/doctest.h')
    doctest_dep = declare_dependency()
  else
    doctest_dep = dependency('doctest', include_type: 'system')
  endif
  test_dep = declare_dependency(
    dependencies: [kac_dep, doctest_dep, pcg_dep, dependency('threads')],
    include_directories: include_directories('.'),
    # An assertion is then one call, with no handler of its own. An exception still fails the test.
    compile_args: '-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
    link_with: static_library('test_main', 'support/main.cpp', dependencies: doctest_dep),
  )

  # Each folder is one program, and adds its name and sources to this list.
  test_programs = []
  subdir('math')
  subdir('random')
  subdir('reference')
  subdir('resampling')
  subdir('system')
  subdir('team')
  subdir('filter')
  subdir('paths')
  subdir('kalman')
  subdir('estimates')
  subdir('sampler')
  subdir('fronts')
  subdir('abi')
  subdir('chains')
  subdir('genealogy')
  subdir('nested')
  subdir('smoothing')
  subdir('pmmh')
  subdir('twisting')
  subdir('spectrum')
  subdir('confinement')
  subdir('walks')
  subdir('splitting')
  subdir('snapshot')
  subdir('fuzz')

  # Other files call into these, so they get no namespace of their own.
  apart = fuzz_targets + math_functions

  fs = import('fs')
  sources_of = {}
  all_sources = []
  foreach program : test_programs
    sources = []
    to_join = []
    foreach source : program[1]
      # A long test is in a file named exact*.cpp, or in doctest's suite "long".
      if not get_option('long_tests') and fs.name(source).startswith('exact')
        continue
      elif 'tests' in get_option('joined') and fs.name(source).endswith('.cpp') and source not in apart
        to_join += source
      else
        sources += source
      endif
    endforeach
    if to_join.length() > 0
      sources += custom_target(
        input: ['support/join.awk', to_join],
        output: program[0] + '.cpp',
        command: ['awk', '-f', '@INPUT@'],
        capture: true,
      )
    endif
    sources_of += {program[0]: sources}
    all_sources += sources
  endforeach

  # A precompiled header serves one target, so one target compiles for all the programs. At -O3 the tests take a
  # quarter longer to compile, and run no faster.
  objects = static_library(
    'tests', all_sources,
    cpp_pch: 'precompiled/testing.hpp',
    dependencies: test_dep,
    override_options: get_option('optimization') == '3' ? ['optimization=2'] : [],
    pic: false,
    build_by_default: false,
  )
  foreach name, sources : sources_of
    test(
      name,
      executable('test_' + name, objects: objects.extract_objects(sources), dependencies: test_dep),
      args: get_option('long_tests') ? [] : ['--test-suite-exclude=long'],
      suite: 'unit',
      timeout: 900,
    )
  endforeach

  # fuzz/run builds it, from objects that have libFuzzer's counters.
  executable(
    'fuzzer', '../fuzz/main.cpp',
    objects: objects.extract_objects(fuzz_targets),
    dependencies: test_dep,
    # Their precompiled header needs doctest's code, whose main gives way to libFuzzer's.
    link_args: ['-fsanitize=fuzzer', '-Wl,--allow-multiple-definition'],
    build_by_default: false,
  )
endif

if get_option('benchmarks')
  subdir('bench')
endif
