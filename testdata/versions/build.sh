# shellcheck shell=bash
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
flags=(-O2 -fPIC -fxray-instrument -fxray-instruction-threshold=1 -ffunction-sections -fno-ident -c sleds.c)
small=(-e run -z max-page-size=4096 --unresolved-symbols=ignore-all)

# The runtime's trampolines, which event sleds call.
echo 'void __xray_CustomEvent(void) {} void __xray_TypedEvent(void) {}' | clang -O2 -fno-ident -xc -c - -o "$work/stubs.o"

link() {
  local name=$1 object=$2
  shift 2
  "$@" "${small[@]}" "$work/$object" "$work/stubs.o" -o "$name"
}

"${CLANG10:?set it to the path of clang 10}" "${flags[@]}" -o "$work/10.o"
# Clang 14 has this flag the wrong way round, and writes no index without it.
clang-14 "${flags[@]}" -fno-xray-function-index -o "$work/14.o"
clang "${flags[@]}" -o "$work/22.o"
clang "${flags[@]}" -DTYPED -o "$work/typed.o"
clang "${flags[@]}" -fno-xray-function-index -o "$work/no-index.o"
clang "${flags[@]}" -DFAR_TWIN -o "$work/far.o"

link clang10-lld-pie 10.o ld.lld -pie
link clang10-bfd-pie 10.o ld.bfd -z noseparate-code -pie
link clang14-lld-pie 14.o ld.lld -pie
link clang14-bfd 14.o ld.bfd -z noseparate-code
link clang22 22.o ld.lld -pie
link no-index no-index.o ld.lld
link icf-gold 22.o ld.gold --icf=all
link icf-far far.o ld.gold --icf=all
link icf-mold 22.o mold --icf=all
for binary in clang10-* clang14-* clang22 no-index icf-*; do
  [[ $binary == *.yaml ]] || llvm-xray extract -s "$binary" >"$binary.yaml"
done

# llvm-xray refuses or misreads these.
link typed typed.o ld.lld
cp "$work/22.o" sleds.o
rm -f sleds.a
llvm-ar rcD sleds.a sleds.o "$work/14.o"
objcopy --only-keep-debug clang22 clang22.debug
llvm-objcopy --allow-broken-links --only-section=xray_instr_map clang22 clang22.section
llvm-objcopy --allow-broken-links --only-section=xray_instr_map clang10-lld-pie without-relocations

no_events='-D__xray_customevent(...)='
for target in mips-linux-gnu armv7-linux-gnueabi; do
  clang --target=$target "${flags[@]}" "$no_events" -o "$work/$target.o"
  ld.lld "${small[@]}" "$work/$target.o" -o ${target%%-*}
done
clang --target=x86_64-apple-macos11 "${flags[@]}" "$no_events" -o "$work/macho.o"
ld64.lld -arch x86_64 -platform_version macos 11 11 -e _run "$work/macho.o" -o macho
for binary in typed mips armv7 macho; do
  llvm-nm -n --defined-only $binary | grep -E ' T _?(twin_.|tail|logs_argument|events|plain|run)$' >$binary.nm
done
