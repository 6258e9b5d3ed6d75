# shellcheck shell=bash
for set in names lossy; do
  python3 names.py $set | llc -mtriple=x86_64-linux-gnu -filetype=obj -o $set.o
  ld.lld -e 0 $set.o -o $set
  rm $set.o
  llvm-xray extract -s --no-demangle $set >$set.yaml
done
echo '[]' >empty.in
llvm-xray extract empty.in >empty.yaml
rm empty.in
