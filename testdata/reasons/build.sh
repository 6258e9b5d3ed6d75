# shellcheck shell=bash
# Each function's name says what becomes of it. The programs are not linked with the XRay runtime, and never run.
common=(-ffunction-sections -fno-exceptions -fdebug-compilation-dir=. -c)
xray=(-fxray-instrument -fxray-attr-list=never.txt)
objects=$(mktemp -d)
trap 'rm -r "$objects"' EXIT

# The linker keeps the first copy of an inline function, so the order counts.
clang++ "${common[@]}" "${xray[@]}" -O2 no_debug.cpp -o "$objects/1.o"
clang++ "${common[@]}" "${xray[@]}" -O2 -gline-tables-only line_tables.cpp -o "$objects/2.o"
clang++ "${common[@]}" -O2 -g no_xray.cpp -o "$objects/3.o"
clang++ "${common[@]}" "${xray[@]}" -O2 -g reasons.cpp -o "$objects/4.o"
clang "${common[@]}" "${xray[@]}" -O2 -g reasons.c -o "$objects/5.o"
clang++ "${common[@]}" "${xray[@]}" -O0 -g unoptimized.cpp -o "$objects/6.o"
gcc -O2 -g -fdebug-prefix-map="$PWD=." -c from_gcc.c -o "$objects/7.o"

for linker in lld bfd; do
  clang -fuse-ld=$linker -nostdlib -Wl,--gc-sections,-e,main,-z,noseparate-code "$objects"/*.o -o reasons-$linker
  llvm-xray extract -s reasons-$linker >reasons-$linker.yaml
done
llvm-nm --demangle --print-size --radix=d reasons-lld | grep -i ' [tw] ' | cut -d' ' -f2,4- | sed 's/^0*//' >sizes.txt
