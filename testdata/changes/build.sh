# shellcheck shell=bash
# a/util.c and b/util.c each have a static function called helper. The programs are never run.
never='__attribute__((xray_never_instrument))'
flags=(-g -O0 -fxray-instrument -fxray-instruction-threshold=1 -c)

# build NAME CHECKOUT ORDER A_HELPER B_HELPER
build() {
  clang++ "${flags[@]}" -fdebug-compilation-dir="$2" main.cpp -o main.o
  clang "${flags[@]}" -fdebug-compilation-dir="$2" -DA_HELPER="$4" a/util.c -o a.o
  clang "${flags[@]}" -fdebug-compilation-dir="$2" -DB_HELPER="$5" b/util.c -o b.o
  ld.lld -e main main.o "${3:0:1}.o" "${3:1:1}.o" -o "$1"
  llvm-xray extract -s "$1" >"$1.yaml"
  rm main.o a.o b.o
}
build both /ci/1 ab '' ''
build swapped /ci/2 ba '' ''
build only-a /ci/1 ab '' "$never"
build only-b /ci/2 ab "$never" ''
llvm-xray extract -s --no-demangle both >both-mangled.yaml
llvm-xray extract both >both-unnamed.yaml
llvm-strip both -o both-stripped
llvm-xray extract -s both-stripped >both-stripped.yaml
