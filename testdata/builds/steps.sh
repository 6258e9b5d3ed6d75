# shellcheck shell=bash disable=SC2086,SC2016,SC1007 # Lists of flags are split into words on purpose.
# The words that cases.txt is written in. A case starts in a copy of the sources, and writes into build/.
here=$(dirname "${BASH_SOURCE[0]}")
records=$(dirname "$PWD")
cc=clang-22
level=${LEVEL:--O2}
debug=-g
common=${COMMON:-}
target=x86_64-linux-gnu
sources='src/main.cpp src/net/util.cpp src/db/util.cpp src/plain.c src/coroutine.cpp'
objects='build/main.o build/net/util.o build/db/util.o build/plain.o build/coroutine.o build/support.o'
sleds='-fxray-instrument -fxray-instruction-threshold=1'
own_crate='(?!.*call_once)<?app::'
no_thunks='(?!.*thunk)'
mkdir -p build/net build/db

# object SOURCE FLAGS...
object() {
  local name=${1#*src/} language=
  [[ $1 == *.c ]] || language='-std=c++20 -fno-exceptions -fno-rtti'
  $cc --target=$target $level $debug $sleds $language $common -Iinclude -c "$@" -o "${out:-build}/${name%.*}.o"
}

# compile FLAGS...
compile() {
  for source in $sources; do object "$source" "$@"; done
  sleds= debug= object src/support.c
}

# link FLAGS...: without a C library, so that every target links and the result is small.
link() { ${ld:-ld.lld} -e main --build-id $objects -o build/app "$@"; }

# hosted LINKER FLAGS...: with the XRay runtime, as users link.
hosted() { clang++-22 -fxray-instrument -fuse-ld="$1" $objects -o build/app "${@:2}"; }

# apple ARCHITECTURE FLAGS...
apple() {
  target=$1-apple-macos12
  compile "${@:2}"
  apple_link "$1" $objects
}
apple_link() { ld64.lld -arch "$1" -platform_version macos 12 12 -oso_prefix "${OSO_PREFIX:-/nowhere}" -o build/app "${@:2}"; }

# only FOLDER: the sources are those of that folder.
only() { rm -r src include && cp -r "$here/$1/." .; }

# rust FLAGS...
rust() {
  only rust
  RUSTC_BOOTSTRAP=1 rustc -g -Z instrument-xray=always -C prefer-dynamic --crate-name app src/main.rs -o build/app "$@"
  answer --own "$own_crate"
}

# folded LINKER FLAGS...
folded() {
  only folded
  sources='twins.cpp twins_far.cpp' objects='build/twins.o build/twins_far.o'
  for source in $sources; do object "$source" -ffunction-sections "${@:2}"; done
  hosted "$1" -no-pie -Wl,--icf=all
  answer
  build/app >"$records/runtime.tsv"
}

# libraries FLAGS...: the flags are those of libdisk.so.
libraries() {
  only libraries
  $cc $level -g $sleds $common -fPIC -shared -fxray-shared codec.c -o build/libcodec.so
  $cc $level -g $sleds $common -fPIC -shared "$@" disk.c -o build/libdisk.so
  $cc $level -g $sleds $common host.c -Lbuild -lcodec -ldisk -Wl,-rpath,'$ORIGIN' -o build/app
  for binary in app libcodec.so libdisk.so; do answer build/$binary; done
}

# answer [BINARY] OPTIONS...: notes the functions that must have lenses.
answer() {
  [[ ${1:--} != -* ]] || set -- build/app "$@"
  "$here/answer" "$@" >>"$records/answers.tsv"
}

# plain FLAGS...
plain() {
  compile "$@"
  link
  answer
}

# line_tables FLAGS...: these give a thunk no line.
line_tables() {
  compile "$@" -gline-tables-only
  link
  answer --own "$no_thunks"
}

# cross TARGET FLAGS...
cross() {
  target=$1
  compile "${@:2}"
  link --unresolved-symbols=ignore-all
}

# split_off FILE: moves the debug information of build/app there.
split_off() {
  mkdir -p "$(dirname "$1")"
  objcopy --only-keep-debug build/app "$1"
  strip build/app
}

# says TEXT: the status must hold this text. Without any, it must report no problem.
says() { printf '%s\n' "$1" >>"$records/says.txt"; }

# opened FOLDER: the workspace is that folder, next to this one, in place of this one.
opened() { printf '%s\n' "$1" >"$records/opened.txt"; }

# moved: the workspace is not where it was built.
moved() { mv "$PWD" ../elsewhere && cd ../elsewhere && opened elsewhere; }

# no_lenses: the functions are listed without lines.
no_lenses() { sed -i -E 's/\t[^\t]+:[0-9]+\t(always|-)\t/\t-\t\1\t/; s/(enter|exit):[0-9]+/\1:0/g' "$records/answers.tsv"; }

# unlinked FILE OPTIONS...: the answers for build/app are those for a file that holds its objects, but for the IDs.
unlinked() {
  answer --unlinked --as "$@"
  rm -r build/app*
  echo "binaries: [$1]" >.sledlens.yaml
}

# packed TOOL: a .dwp file takes the place of the .dwo files.
packed() { $1 -e build/app -o build/app.dwp && find build -name '*.dwo' -delete; }
