# shellcheck shell=bash
# Sourced in a scratch folder, with SOURCES set to this one: builds the workload and defines how to record it.
clang++ -O2 -fPIC -shared -fxray-instrument -fxray-shared "$SOURCES/library.cpp" -o libtraced.so
clang++ -O2 -pthread -fxray-instrument -fxray-shared -fxray-modes=xray-basic,xray-fdr,xray-profiling \
  "$SOURCES/workload.cpp" ./libtraced.so -o workload

# record NAME MODE OPTIONS ROUNDS [throw|typed] writes NAME.xray.
record() {
  ./workload "$2" "func_duration_threshold_us=0 $3" "${@:4}" 2>/dev/null
  mv xray-log.workload.* "$1.xray"
  chmod 644 "$1.xray"
}

# account NAME writes llvm-xray's statistics to NAME.csv. It gives up on a record that is older than the log's first,
# as another thread's may be, so it gets them sorted, in the one version of YAML that it reads back.
account() {
  llvm-xray convert --sort -f yaml "$1.xray" | sed 's/^  version: .*/  version: 1/' >"$1.sorted"
  llvm-xray account -d --format=csv "$1.sorted" >"$1.csv"
}
