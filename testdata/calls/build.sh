# shellcheck shell=bash
clang++ -g -O2 -fxray-instrument -fxray-modes=xray-basic -fdebug-compilation-dir=. -fuse-ld=lld -pthread \
  -Wl,--gc-sections store.cpp -o store
llvm-objcopy --compress-debug-sections=zlib store

rm -f xray-log.store*
XRAY_OPTIONS="patch_premain=true xray_mode=xray-basic" XRAY_BASIC_OPTIONS=func_duration_threshold_us=0 ./store
mv xray-log.store.* xray-log.store
chmod 644 xray-log.store
