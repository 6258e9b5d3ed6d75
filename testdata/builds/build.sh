# shellcheck shell=bash
# Builds the cases that cases.txt marks with *, and keeps each in stored/ without its sources.
builds=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf stored
export ZERO_AR_DATE=1

mapfile -t names < <(awk '$1 == "*" { print $2 }' cases.txt)
for name in "${names[@]}"; do
  script=$(awk -v name="$name" '/^[* ] [^ ]|^#/ { inside = $2 == name } inside { print substr($0, 25) }' cases.txt)
  mkdir -p "$scratch/$name/work" "stored/$name"
  cp -r src include "$scratch/$name/work"
  (
    cd "$scratch/$name/work"
    COMMON=-ffile-prefix-map=$PWD=. OSO_PREFIX=$PWD/ bash -euo pipefail -c ". '$builds/steps.sh'; $script"
    rm -r src
    rm -rf include
    case $name in
    object) rm -f build/support.o ;;
    *-map) ;;
    *) find build -name '*.o' -delete ;;
    esac
  )
  cp -r "$scratch/$name/." "stored/$name"
done
find stored -type d -empty -delete
