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

  # Without the long tests, only these programs run for longer than it takes to optimise them. At -O3 the tests take
  # a quarter longer to compile than at -O2, and run no faster.
  busy = ['chains', 'fuzz', 'sampler', 'team']
  optimised = get_option('optimization') == '3' ? '2' : get_option('optimization')

  fs = import('fs')
  programs_at = {}
  foreach program : test_programs
    name = program[0]
    sources = []
    to_join = []
    foreach source : program[1]
      # A long test is in a file named exact*.cpp, or in doctest's suite "long".
      if not get_option('long_tests') and fs.name(source).startswith('exact')
        continue
      elif 'tests' in get_option('joined') and fs.name(source).endswith('.cpp') and source not in fuzz_targets
        to_join += source
      else
        sources += source
      endif
    endforeach
    if to_join.length() > 0
      sources += custom_target(
        input: ['support/join.awk', to_join],
        output: name + '.cpp',
        command: ['awk', '-f', '@INPUT@'],
        capture: true,
      )
    endif
    level = get_option('long_tests') or name in busy ? optimised : '0'
    programs_at += {level: programs_at.get(level, {}) + {name: sources}}
  endforeach

  foreach level, programs : programs_at
    all_sources = []
    foreach name, sources : programs
      all_sources += sources
    endforeach
    # A precompiled header serves one target, so one target compiles for many programs.
    objects = static_library(
      level == optimised ? 'tests' : 'brief_tests', all_sources,
      cpp_pch: 'precompiled/testing.hpp',
      dependencies: test_dep,
      override_options: ['optimization=' + level],
      pic: false,
      build_by_default: false,
    )
    foreach name, sources : programs
      test(
        name,
        executable('test_' + name, objects: objects.extract_objects(sources), dependencies: test_dep),
        args: get_option('long_tests') ? [] : ['--test-suite-exclude=long'],
        suite: 'unit',
        timeout: 900,
      )
    endforeach

    # fuzz/run builds it, from objects that have libFuzzer's counters.
    if 'fuzz' in programs
      executable(
        'fuzzer', '../fuzz/main.cpp',
        objects: objects.extract_objects(fuzz_targets),
        dependencies: kac_dep,
        link_args: '-fsanitize=fuzzer',
        build_by_default: false,
      )
    endif
  endforeach
endif

if get_option('benchmarks')
  subdir('bench')
endif
