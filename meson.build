project(
  'kac', 'cpp', 'c',
  version: '0.1.0',
  meson_version: '>=0.61',
  default_options: [
    'cpp_std=c++20', 'c_std=c99', 'buildtype=release', 'warning_level=3', 'werror=false', 'default_library=both',
  ],
)

cpp = meson.get_compiler('cpp')

# CMake and Cargo read the same two lists.
paths = import('fs').read('lib/sources.txt').split()
library_flags = import('fs').read('lib/flags.txt').split()

# Joined files read their headers, and instantiate their templates, once between them. The entry points have a unit
# for each precision, and each instruction set's kernels stay apart.
sources = []
units = {}
foreach path : paths
  if 'library' in get_option('joined') and not path.startswith('lib/kernels/')
    unit = path.split('/')[1] in ['float', 'double'] ? path.split('/')[1] : 'core'
    line = '#include "@0@"\n'.format(meson.current_source_dir() / path)
    lines = units.get(unit, '')
    # Clang refuses to instantiate a class once another file has instantiated one of its members.
    units += {unit: import('fs').read(path).contains('\ntemplate class ') ? line + lines : lines + line}
  else
    sources += files(path)
  endif
endforeach
foreach unit, includes : units
  sources += configure_file(input: 'lib/precompiled/joined.cpp.in', output: unit + '.cpp', configuration: {'includes': includes})
endforeach

# Every file that includes a kac header needs the first four flags. One keeps the bits the same on every target, and
# three let the compiler vectorise a model. The rest are the library's own: it reuses the caller's bytes as several
# types, and a firmware link drops each unused function.
user_flags = [library_flags[0], library_flags[1], library_flags[2], library_flags[3]]

public_headers = include_directories('include')
export_map = meson.current_source_dir() / 'capi' / 'exports.map'

# A subproject has its parent's build type, which is `debug` if the parent names none.
library_options = ['cpp_std=c++20', 'unity=off']
if meson.is_subproject() and get_option('always_optimise') and get_option('optimization') == '0'
  library_options += 'optimization=' + (host_machine.system() == 'none' ? 's' : '3')
endif

# The soname takes the major version, which is KAC_ABI_VERSION.
kac_library = library(
  'kac', sources,
  include_directories: [public_headers, include_directories('lib')],
  cpp_args: library_flags,
  cpp_pch: 'lib/precompiled/standard.hpp',
  link_args: cpp.get_supported_link_arguments('-Wl,--version-script=' + export_map),
  link_depends: export_map,
  link_language: 'c',
  override_options: library_options,
  gnu_symbol_visibility: 'inlineshidden',
  version: meson.project_version(),
  install: true,
)

kac_dep = declare_dependency(link_with: kac_library, include_directories: public_headers, compile_args: user_flags)
meson.override_dependency('kac', kac_dep)

install_subdir('include/kac', install_dir: get_option('includedir'))
subdir('capi/fortran')
import('pkgconfig').generate(
  kac_library,
  description: 'Sequential Monte Carlo and MCMC in fixed memory',
  extra_cflags: user_flags,
  variables: fortran_variables,
)
subdir('cmake')
subdir('capi/mpi')

if get_option('tests') or get_option('portable_tests')
  subdir('tests/determinism')
endif
if get_option('tests') or get_option('benchmarks')
  subdir('tests')
endif
if get_option('examples')
  subdir('examples')
endif
