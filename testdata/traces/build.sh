# shellcheck shell=bash
SOURCES=$PWD
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work" || exit
# shellcheck source=testdata/traces/record.sh
source "$SOURCES/record.sh"

record basic xray-basic thread_buffer_size=16 4
record basic-throw xray-basic '' 4 throw
record fdr xray-fdr buffer_size=4096 60
record fdr-throw xray-fdr '' 4 throw
for log in *.xray; do
  account "${log%.xray}"
done

# llvm-xray cannot account for these.
record fdr-typed xray-fdr buffer_size=4096 30 typed
record fdr-ring xray-fdr 'buffer_size=4096 buffer_max=4' 200
record profiling xray-profiling '' 1
cp ./*.xray ./*.csv "$SOURCES"
