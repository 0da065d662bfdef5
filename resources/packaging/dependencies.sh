# Sourced by the scripts that build. Each line is a Debian package and what it is for.

build_packages='
g++                     the C++20 compiler
cmake                   configures the build
ninja-build             runs the build
mold                    links quickly
pkgconf                 finds libraries
qt6-base-dev            Qt 6.4 or later: Core, Gui, Widgets, Concurrent, PrintSupport and Test
qt6-svg-dev             Qt Svg, for the icons
qt6-qpa-plugins         lets Qt open a window, or run without one
qt6-image-formats-plugins  reads WebP and TIFF pictures
libgl-dev               headers that Qt Gui asks for
libqpdf-dev             qpdf 11 or later, to write PDF
libharfbuzz-dev         HarfBuzz 4 or later, to shape text and subset fonts
liblcms2-dev            Little CMS, for CMYK and the soft proof
libpng-dev              to write PNG in bands
libisal-dev             ISA-L, to compress those bands quickly
zlib1g-dev              to read compressed SVG and Tiled maps
libzstd-dev             to read Tiled maps that are compressed with Zstandard
libpolyclipping-dev     Clipper 1, for frames, seams, kerf and engraving
libgif-dev              giflib, to write animations
fonts-lato              the typeface that is compiled in
clang-22                compiles the engine of playable pages, as WebAssembly
lld-22                  links WebAssembly
wasi-libc               the C library for WebAssembly
libc++-22-dev-wasm32    the C++ library for WebAssembly
libclang-rt-22-dev-wasm32  what the compiler itself calls in WebAssembly
'

test_packages='
poppler-utils           reads and renders exported PDF
mupdf-tools             extracts the text of exported PDF
qpdf                    checks exported PDF
librsvg2-bin            renders exported SVG
ghostscript             separates exported PDF into plates, and brings a CMYK profile
python3-ezdxf           reads exported DXF
tiled                   reads exported maps
chromium                opens exported web pages
python3                 drives the browser
python3-pil             reads exported animations
fonts-dejavu-core       an installed font with other scripts
fonts-noto-color-emoji  an installed font whose glyphs are pictures
'

lint_packages='
python3                 runs clang-tidy in batches
clang-format-22         checks the layout of the code
clang-tidy-22           checks the code itself
clang-22                precompiles headers for clang-tidy
eslint                  checks the scripts of the web pages
node-typescript         checks their types
'

sanitizer_packages='
clang-22                compiles with the sanitizers
libclang-rt-22-dev      the sanitizers and libFuzzer
llvm-22                 names the lines in what they report
'

packaging_packages='
dpkg-dev                works out what the package depends on
file                    tells CPack which files are programs
desktop-file-utils      checks the desktop entry
'

picture_packages='
pngquant                makes the pictures of the manual small
'

bench_packages='
python3                 runs the comparisons
time                    measures peak memory
xvfb                    a screen to start programs on
librsvg2-bin            a peer, for PDF and PNG
inkscape                a peer, for PDF
pdfposter               a peer, for sheets
tiled                   a peer, for start-up
chromium                runs the engine of a playable page
libgs-common            a CMYK profile
'

# Installs those of the listed packages that are missing. Everything it says goes to standard error.
install_packages() {
    local package reason missing=() reasons=''
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        [[ -f $root/build/CMakeCache.txt && -x $root/build/hexfolio ]] ||
            printf 'This is not Debian, so nothing is installed for you. These are needed:\n%s\n' "$1" >&2
        return 0
    fi
    while read -r package reason; do
        [[ -z $package || $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] && continue
        [[ " ${missing[*]:-} " == *" $package "* ]] && continue
        missing+=("$package")
        reasons+=$(printf '\n  %-22s %s' "$package" "$reason")
    done <<<"$1"
    ((${#missing[@]})) || return 0

    echo "Installing Debian packages that Hexfolio needs:$reasons" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        echo "That takes root, so sudo may ask for your password." >&2
        as_root=(sudo "${as_root[@]}")
    fi
    "${as_root[@]}" apt-get update >&2 </dev/null
    "${as_root[@]}" apt-get install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

build_folder=$root/build

# configure [CMAKE OPTIONS...] prepares $build_folder. With no options the build is an optimised one.
configure() {
    if [[ ! -f $build_folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        cmake -S "$root" -B "$build_folder" -G Ninja "$@" >&2
    elif (($#)) || [[ ! -f $build_folder/build.ninja && ! -f $build_folder/Makefile ]]; then
        cmake -S "$root" -B "$build_folder" "$@" >&2
    fi
}

# build TARGET [CMAKE OPTIONS...] configures $build_folder and builds there.
build() {
    configure "${@:2}"
    cmake --build "$build_folder" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
