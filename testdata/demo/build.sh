# shellcheck shell=bash
# The -D and -include flags keep libstdc++'s headers out. With those, clang records no checksum of any source, and the
# file times of a fresh clone would make the demo look stale.
clang++ -g -O2 -fxray-instrument -fxray-modes=xray-basic -fdebug-compilation-dir=. -fuse-ld=lld \
  -D_GLIBCXX_CSTDDEF -include stddef.h -D_GLIBCXX_INCLUDE_NEXT_C_HEADERS -Wl,--gc-sections demo.cpp -o demo
llvm-xray extract -s demo >demo.yaml

rm -f xray-log.demo*
XRAY_OPTIONS="patch_premain=true xray_mode=xray-basic" XRAY_BASIC_OPTIONS=func_duration_threshold_us=0 ./demo
mv xray-log.demo.* xray-log.demo
chmod 644 xray-log.demo
llvm-xray account -d --format=csv -m demo xray-log.demo >account.csv
