# shellcheck shell=bash
# Each line of a .tsv file is a symbol and llvm-cxxfilt's answer.
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

answer() {
  xargs -d '\n' -a "$1" llvm-cxxfilt | paste "$1" -
}

answers() {
  llvm-nm -j "$@" | grep -E '^_+[ZR]' | LC_ALL=C sort -u >"$work/symbols"
  answer "$work/symbols"
}

# Symbols written by hand: what these compilers do not produce, and some that are malformed.
answer written.txt >written.tsv

for name in names templates; do
  clang++ -std=c++23 -w -fblocks -ffixed-point -c $name.cpp -o "$work/clang-$name.o"
  g++ -std=c++23 -w -c $name.cpp -o "$work/gcc-$name.o"
done
clang++ -std=c++23 -c module.cppm -fmodule-output="$work/module.pcm" -o "$work/module.o"
answers "$work"/*.o >cpp.tsv

for mangling in v0 legacy; do
  RUSTC_BOOTSTRAP=1 rustc --edition=2021 --crate-type=lib --emit=obj -Z unstable-options \
    -C symbol-mangling-version=$mangling names.rs -o "$work/rust.o"
  answers "$work/rust.o" >rust-$mangling.tsv
done
