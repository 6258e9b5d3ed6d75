# shellcheck shell=bash
# Beside each program, NAME.tsv lists its sites: provider, name, function, kind, address, arguments, semaphore, and
# llvm-symbolizer's file and line. The node-*.tsv files, which end at the arguments, are not built here: they list the
# sites of the Node.js binaries that RealProbesTest fetches.
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
flags=(-g "-ffile-prefix-map=$PWD=." -ffreestanding -fno-asynchronous-unwind-tables -fno-stack-protector)

# Adds the file and line to each site on standard input.
with_lines() {
  local row place
  while IFS= read -r row; do
    place=$(llvm-symbolizer --obj="$1" --functions=none --basenames "$(cut -f5 <<<"$row")" | sed -n 1p)
    printf '%s\t%s\n' "$row" "$(cut -d: -f1,2 --output-delimiter=$'\t' <<<"$place")"
  done | LC_ALL=C sort -u >"$1.tsv"
}

# DTrace. The expected addresses owe nothing to the DOF: they are those of the labels, in a twin that keeps them.
dof_sites() {
  llvm-nm -n "$1" | awk -v OFS='\t' '
    BEGIN { types["item__received"] = "int, char *"; types["item__taken"] = "int" }
    $3 !~ /^site\./ { name = $3; sub(/^_/, "", name); if (name ~ /^(receive|ship|main)$/) owner = name; next }
    {
      split($3, part, "."); probe = part[3]; gsub(/__/, "-", probe); sub(/^0+/, "", $1)
      print part[2], probe, owner, part[4] == "probe" ? "probe" : "is-enabled", "0x" $1, types[part[3]], "0x0"
    }'
}

code() {
  llvm-objdump -d "$1" | grep -E '^ *[0-9a-f]+:' | cut -f1
}

# dof_program NAME STYLE ARCHITECTURE SYSTEM LINKER...
dof_program() {
  local name=$1 target=--target=$3-$4
  clang "$target" "${flags[@]}" -O2 -fPIE -S shop.c -o - | ./make-dof "$2" "$3" >"$work/shop.s"
  shift 4
  sed -nE 's/^\s*(\.?L(site\.[^:]+)):.*/.set \2, \1/p' "$work/shop.s" | cat "$work/shop.s" - |
    clang "$target" -c -x assembler - -o "$work/twin.o"
  clang "$target" -c "$work/shop.s" -o "$work/shop.o"
  "$@" "$work/twin.o" -o "$work/$name"
  "$@" "$work/shop.o" -o "$name"
  diff <(code "$work/$name") <(code "$name")
  if [[ $1 == ld64.lld ]]; then
    rm -rf "$name.dSYM"
    dsymutil --oso-prepend-path="$work" "$name"
    rm -rf "$name.dSYM/Contents/Resources/Relocations"
  fi
  dof_sites "$work/$name" | with_lines "$name"
}

for arch in x86_64 arm64; do
  dof_program shop-macos-$arch apple $arch apple-macos11 \
    ld64.lld -arch $arch -platform_version macos 11.0 11.0 -e _main -oso_prefix "$work/"
done
lld=(ld.lld -e main -z max-page-size=4096)
dof_program shop-illumos absolute x86_64 linux "${lld[@]}"
dof_program shop-illumos-pie joined x86_64 linux "${lld[@]}" -pie
dof_program shop-freebsd-powerpc relative powerpc freebsd "${lld[@]}" -pie
dof_program shop-freebsd relative x86_64 freebsd "${lld[@]}" -pie
dof_program shop-freebsd-i386 relative i386 freebsd "${lld[@]}" -pie

# gdb knows only absolute addresses, and only the first DOF of a section. It lists no is-enabled sites.
diff <(awk -F'\t' '$4 == "probe" { print $1, $2, $5 }' shop-illumos.tsv | sort) \
  <(gdb -batch -ex 'info probes' shop-illumos | awk '$1 == "dtrace" { sub(/0x0+/, "0x", $4); print $2, $3, $4 }' | sort)

# SystemTap. readelf also lists the probe of a function that the linker dropped.
sdt_sites() {
  ./list-notes "$1" | awk -v kept="$(llvm-nm "$1" | grep -c never_called)" 'kept || $2 != "dropped"' | with_lines "$1"
}

# sdt_program NAME COMPILER...
sdt_program() {
  "${@:2}" "${flags[@]}" -idirafter /usr/include/x86_64-linux-gnu -ffunction-sections -nostdlib \
    -Wl,-e,main,--gc-sections,-z,max-page-size=4096,-z,noseparate-code -o "$1"
  sdt_sites "$1"
}

sdt_program store-gcc gcc -O2 -fuse-ld=bfd store.c
sdt_program store-clang clang -O2 -fuse-ld=lld store.c
for arch in i386 aarch64 powerpc s390x; do
  sdt_program store-$arch clang --target=$arch-linux-gnu -O0 -static -fuse-ld=lld store.c
done
sdt_program cache-folded clang++ -O2 -fuse-ld=lld -Wl,--icf=all cache.cpp
clang++ "${flags[@]}" -O2 -c cache.cpp -o cache.o
