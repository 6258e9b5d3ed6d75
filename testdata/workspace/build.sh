# shellcheck shell=bash
# Programs for the tests of the server and the command line. They are linked without libraries, and never run.
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
flags=(-O2 -fPIC -fno-semantic-interposition -fno-ident -fno-asynchronous-unwind-tables -fxray-instrument)
here=(-g -fdebug-compilation-dir=.)
echo 'void __xray_CustomEvent(void) {} void __xray_TypedEvent(void) {}' | clang -O2 -fno-ident -xc -c - -o "$work/stubs.o"
echo 'void __xray_register_dso(void); void *registers = __xray_register_dso;' |
  clang -fPIC -fno-ident -xc -c - -o "$work/registers.o"
# A function ahead of all others, which moves every ID up by one.
echo '[[clang::xray_always_instrument]] int added() { return 0; }' |
  clang++ "${flags[@]}" -xc++ -c - -o "$work/added.o"

# program NAME SOURCE COMPILER_FLAGS [LINKER_ARGUMENTS...]
program() {
  # shellcheck disable=SC2086
  clang "${flags[@]}" $3 -c "$2" -o "$work/main.o"
  ld.lld -e 0 -z max-page-size=4096 --unresolved-symbols=ignore-all "${@:4}" "$work/main.o" "$work/stubs.o" -o "$1"
}

program calc calc.cpp "${here[*]}"
program calc-next calc.cpp "${here[*]}" "$work/added.o"
# llvm-xray refuses a table with typed events.
program calc-typed calc.cpp "${here[*]} -DTYPED"
program calc-without-g calc.cpp ''
program calc-without-sleds calc.cpp "${here[*]} -fno-xray-instrument"
program calc-from-ci calc.cpp '-gdwarf-4 -fdebug-compilation-dir=/ci/checkout'
program libplugin.so plugin.cpp "${here[*]}" -shared "$work/registers.o"
program libunshared.so plugin.cpp "${here[*]}" -shared
program hostile hostile.c "${here[*]}"
program many many.cpp "${here[*]}"
objcopy --only-keep-debug calc calc.debug
llvm-xray extract -s calc >calc.yaml
llvm-xray extract calc >calc-without-names.yaml
llvm-xray extract -s --no-demangle calc >calc-mangled.yaml

# The program and library that wrote the logs in ../traces, but for the XRay runtime.
cd ../traces || exit
program ../workspace/workload workload.cpp "${here[*]}"
program ../workspace/workload-next workload.cpp "${here[*]}" "$work/added.o"
program ../workspace/libtraced.so library.cpp "${here[*]}" -shared "$work/registers.o"
