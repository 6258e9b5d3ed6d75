# shellcheck shell=bash
# For each source, the functions that its compiler defines: line, name and symbol, from the debug metadata.
# A line's comment, "on: X", says what to hover on if that is not the name. Such a function takes no attribute,
# unless it is a lambda.
functions() {
  perl -ne '
    $own{$1} = 1 if /^(!\d+) = !DIFile\(filename: "(\.\/)?shapes\./;
    push @all, $_ if /distinct !DISubprogram\(name/;
    END {
      for (@all) {
        ($name, $file, $line) = /name: "(.*?)".* file: (!\d+), line: (\d+)/ or next;
        $symbol = /linkageName: "(.*?)"/ ? $1 : $name;
        $name =~ s/^[-+]\[\S+ (\w+).*/$1/;
        $name =~ s/(?<=[\w)}])(?<!^operator)<.*//;
        $name =~ s/#\d+//;
        print "$line\t$name\t$symbol\n" =~ s/\\(\w\w)/chr hex $1/ger if $own{$file};
      }
    }' | sort -n
}
ir=(-g -S -emit-llvm -o -)
clang++ -std=c++20 "${ir[@]}" shapes.cpp | functions >shapes.cpp.tsv
clang -std=gnu11 -Wno-deprecated-non-prototype "${ir[@]}" shapes.c | functions >shapes.c.tsv
clang -fobjc-runtime=gnustep-2.0 -fblocks "${ir[@]}" shapes.m | functions >shapes.m.tsv
rustc --edition 2021 --crate-type lib -g --emit llvm-ir -o - shapes.rs | functions >shapes.rs.tsv
