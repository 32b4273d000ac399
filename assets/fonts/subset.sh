#!/bin/sh
# Cuts the three embedded faces from Inter's OpenType files. Needs `pip install fonttools`.
set -eu
source=${1:-/usr/share/fonts/opentype/inter} # Debian's fonts-inter
for face in Medium Bold MediumItalic; do
    # Latin-1, dashes, quotation marks, bullet, ellipsis, arrows, minus, not-equal.
    pyftsubset "$source/Inter-$face.otf" \
        --unicodes=20-7e,a0-ff,2013,2014,2018,2019,201c,201d,2022,2026,2190,2192,21d2,2212,2260 \
        --layout-features= --drop-tables+=GSUB,GPOS,GDEF --no-hinting --notdef-outline \
        --name-IDs=0,1,2,4,5,6,13,14 --output-file="$(dirname "$0")/Inter-$face.otf"
done
