# shellcheck shell=bash
rm -rf targets elf macho
mkdir targets elf macho
flags=(-g -O1 -fxray-instrument -fxray-instruction-threshold=1 -fdebug-compilation-dir=. -fno-ident)

# The functions of a file as LLVM lists them: address, size, kind, name.
functions() {
  llvm-nm --defined-only --print-size --numeric-sort "$1" | awk '$3 ~ /^[tTW]$/ && $4 !~ /^(\.L|\$|__)/' >"$1.nm"
}

# An object for each target, and what lld makes of it with the code at the address that Sledlens makes up.
target() {
  local name=$1
  shift
  clang "${flags[@]}" -c scale.c -o "targets/$name.o" "$@"
  # With the relocations of the code, lld would shorten it for RISC-V and LoongArch.
  llvm-objcopy --remove-section={.rel,.rela,.crel}.text "targets/$name.o" "targets/$name"
  ld.lld -O0 --nmagic -e scale --image-base=0 -Ttext=0x1000000 \
    --defsym=__xray_Function{Entry,Exit}=scale "targets/$name" -o "targets/$name"
  functions "targets/$name"
}
for name in x86_64 aarch64 mips mipsel riscv32 riscv64 loongarch64 s390x hexagon; do
  target "$name" --target="$name-linux-gnu"
done
target arm --target=armv7-linux-gnueabihf
target ppc64le --target=powerpc64le-linux-gnu -O0
target mips64 --target=mips64-linux-gnuabi64
target mips64el --target=mips64el-linux-gnuabi64
target x86_64-crel --target=x86_64-linux-gnu -Wa,--crel,--allow-experimental-crel
target riscv32-crel --target=riscv32-linux-gnu -Wa,--crel,--allow-experimental-crel
target x86_64-dwarf64 --target=x86_64-linux-gnu -gdwarf64
target mips-zlib --target=mips-linux-gnu -gz=zlib
target aarch64-zstd --target=aarch64-linux-gnu -gz=zstd

# ELF: kinds of file, compression, archives and separate debug files.
elf=(--target=x86_64-linux-gnu -fPIC -ffunction-sections "${flags[@]}")
clang "${elf[@]}" -c main.c -o elf/main.o
clang "${elf[@]}" -c scale.c -o elf/scale-with-a-long-name.o
clang "${elf[@]}" -DCHANGED -c scale.c -o elf/changed.o
clang "${flags[@]}" -flto -c scale.c -o elf/bitcode.o
(
  cd elf
  objects=(main.o scale-with-a-long-name.o)
  ld.lld -pie -e start --build-id "${objects[@]}" -o app
  ld.lld -pie -e start --build-id main.o changed.o -o other
  ld.lld -shared "${objects[@]}" -o libapp.so
  functions app
  llvm-readelf --notes app | awk '/Build ID/ { print $3 }' >app.id
  for method in zlib zstd; do
    llvm-objcopy --compress-debug-sections=$method app app.$method
  done
  objcopy --compress-debug-sections=zlib-gnu app app.zlib-gnu
  for file in app other libapp.so; do
    llvm-objcopy --only-keep-debug $file $file.debug
  done
  llvm-objcopy --strip-all --add-gnu-debuglink=app.debug app app.linked
  llvm-objcopy --strip-all --add-gnu-debuglink=libapp.so.debug libapp.so libapp.so.linked
  llvm-objcopy --strip-all app app.stripped
  ar rcsD gnu.a "${objects[@]}"
  ar rcsDT thin.a "${objects[@]}"
  llvm-ar --format=bsd rcs bsd.a "${objects[@]}"
  SYM64_THRESHOLD=0 llvm-ar rcs gnu64.a "${objects[@]}"
  llvm-ar rcS mixed.a ../main.c bitcode.o main.o ../targets/arm.o
  rm other changed.o
)

# Mach-O, with paths in the debug map that start at the folder of each architecture.
for arch in x86_64 arm64; do
  mkdir -p "macho/$arch/obj"
  apple=(--target="$arch-apple-macos12" "${flags[@]}" -gdwarf-5)
  clang "${apple[@]}" -c main.c -o "macho/$arch/obj/main.o"
  clang "${apple[@]}" -c scale.c -o "macho/$arch/obj/scale.o"
  clang "${apple[@]}" -DCHANGED -c scale.c -o "macho/$arch/changed.o"
  (
    cd "macho/$arch"
    link=(ld64.lld -arch "$arch" -platform_version macos 12 12 -oso_prefix "$PWD/" -no_adhoc_codesign)
    llvm-ar --format=darwin rcs libscale.a obj/scale.o
    "${link[@]}" -e _start obj/main.o obj/scale.o -o app
    "${link[@]}" -dylib obj/main.o libscale.a -o libapp.dylib
    dsymutil app
    rm -rf app.dSYM/Contents/{Info.plist,Resources/Relocations}
    llvm-strip -x app -o app.stripped
    llvm-dwarfdump --uuid app | awk '{ gsub("-", ""); print tolower($2) }' >app.id
    for file in app libapp.dylib; do
      dsymutil --dump-debug-map $file | awk -F "[ ,']+" '/filename:/ { object = $4 }
        /sym:/ { print object, substr($5, 2), $9, $11 }' | sort >$file.map
    done
  )
done
llvm-lipo -create macho/{x86_64,arm64}/app -output macho/universal
llvm-lipo -create macho/{x86_64,arm64}/libscale.a -fat64 -output macho/universal.a
