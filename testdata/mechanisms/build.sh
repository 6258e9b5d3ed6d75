# shellcheck shell=bash
# The tests take what they expect of these from the sources and flags. SitesMatrixTest compares addresses with binutils.
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
flags=(-O2 -g "-ffile-prefix-map=$PWD=." -ffreestanding -fno-asynchronous-unwind-tables -fno-stack-protector)
link=(-nostdlib -static "-Wl,-z,max-page-size=4096,-z,noseparate-code")

# program NAME COMPILER FLAG...
program() {
  local name=$1 compiler=$2
  shift 2
  $compiler -O2 -c hooks.c -o "$work/hooks.o"
  $compiler -O2 -c decoy.c -o "$work/decoy.o"
  $compiler "${flags[@]}" "$@" -c jobs.c -o "$work/jobs.o"
  $compiler "${link[@]}" -e main "$work"/{jobs,decoy,hooks}.o -o "$name"
}

program jobs-mcount gcc -pg
program jobs-unoptimized gcc -pg -O0
program jobs-patchable gcc -fpatchable-function-entry=7,2
program jobs-hooks gcc -finstrument-functions
program jobs-both gcc -fpatchable-function-entry=5 -pg
program jobs-aarch64 aarch64-linux-gnu-gcc -fpatchable-function-entry=7,2
program jobs-clang 'clang -fuse-ld=lld -Qunused-arguments' -fpatchable-function-entry=14,2
program jobs-riscv 'clang -fuse-ld=lld -Qunused-arguments --target=riscv64-linux-gnu' -fpatchable-function-entry=4,2 -pg
aarch64-linux-gnu-gcc "${flags[@]}" -pg -finstrument-functions -fPIC -nostdlib -shared -Wl,-z,max-page-size=4096 \
  jobs.c decoy.c -o jobs-shared.so
gcc "${flags[@]}" "${link[@]}" -e main jobs.c -x c - -o jobs-plain <<<'void fail(int code) {}'

# kernel SUFFIX COMPILER FLAG...
kernel() {
  local suffix=$1 compiler=$2
  shift 2
  $compiler -O2 -c hooks.c -o "$work/hooks.o"
  for source in kernel arch; do
    $compiler "${flags[@]}" -fno-pie "$@" -c $source.c -o "$work/$source.o"
  done
  $compiler "${link[@]}" -no-pie -Wl,--no-warn-rwx-segments -e schedule -T kernel.lds "$work"/{kernel,arch,hooks}.o -o "vmlinux$suffix"
  $compiler "${flags[@]}" -fno-pie "$@" -c driver.c -o "driver$suffix.ko"
}

kernel '' gcc -mcmodel=kernel -pg -mfentry -mrecord-mcount
kernel -arm64 aarch64-linux-gnu-gcc -fpatchable-function-entry=4,2 -mbranch-protection=bti
