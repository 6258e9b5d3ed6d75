# shellcheck shell=bash
# Two versions of one file, each with a checksum (DWARF 5) and without. The programs are never run.
build() {
  local output=$PWD/$2
  (cd "$1" && clang++ "$3" -O0 -fxray-instrument -fxray-instruction-threshold=1 -fdebug-compilation-dir=. \
    -c ledger.cpp -o "$output.o")
  ld.lld -e main "$output.o" -o "$output"
  rm "$output.o"
}
build . first -gdwarf-5
build . first-dwarf4 -gdwarf-4
build next second -gdwarf-5
build next second-dwarf4 -gdwarf-4
llvm-xray extract -s first >first.yaml
llvm-xray extract -s second >second.yaml

mkdir crlf
sed 's/$/\r/' ledger.cpp >crlf/ledger.cpp
build crlf first-crlf -gdwarf-5
rm -r crlf
