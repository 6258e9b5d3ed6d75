# shellcheck shell=bash
# The tests write these programs' logs themselves, so they need no runtime. version-1/ holds what the first release of
# each stored format wrote for a run of shop, and is never made again.
build() {
  clang -g -O2 -fxray-instrument -fno-xray-link-deps -fdebug-compilation-dir=. -fuse-ld=lld shop.c "$@"
}
build -Wl,--build-id -o shop
build -Wl,--build-id -DNEXT -o shop-next
build -Wl,--build-id=none -o shop-without-id
