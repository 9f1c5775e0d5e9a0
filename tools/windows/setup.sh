# Sourced with a folder: puts Windows' own Rust in it, and defines `windows PROGRAM ARGS...`, which
# runs a program under Wine. It needs Debian, micromamba, and root if Wine is not installed.
#
# Microsoft's linker and libraries may not be handed on. LLD and MinGW's libraries stand in for them.
top=$1 here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
gcc=x86_64-w64-mingw32-gcc

if [ ! -x /usr/lib/wine/wine64 ] || ! command -v $gcc >/dev/null; then
    apt-get -qq update
    apt-get -qq install --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32 >/dev/null
fi
[ -d "$top/rust" ] || CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --platform win-64 \
    --prefix "$top/rust" --channel conda-forge rust=1.93.1 >/dev/null

# Wine shows the whole disk as drive Z.
on_z() { echo "Z:${1//\//\\}"; }

export WINEPREFIX=$top/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LANG=C.UTF-8
export WINEPATH="$(on_z "$top/rust/Library/bin");$(on_z "$top/link")"
libraries='start.o ucrt.lib vcruntime.lib gcc.lib maths.lib'
aliases='/alternatename:__chkstk=___chkstk_ms /alternatename:main=_DllMainCRTStartup'
windows() {
    env -u RUSTUP_TOOLCHAIN CARGO_HOME="$(on_z "$top/cargo")" LIB="$(on_z "$top/link")" \
        LINK="$libraries $aliases" /usr/lib/wine/wine64 "$@"
}

if [ ! -d "$top/link" ]; then
    mkdir -p "$top/link"
    cp "$top"/rust/Library/lib/rustlib/*/bin/rust-lld.exe "$top/link/link.exe"
    for name in kernel32 ntdll userenv ws2_32 dbghelp advapi32 user32 shell32 ole32 gdi32 bcrypt gcc; do
        cp "$($gcc -print-file-name=lib$name.a)" "$top/link/$name.lib"
    done
    cp "$($gcc -print-file-name=libucrtbase.a)" "$top/link/ucrt.lib"
    cp "$($gcc -print-file-name=libvcruntime140_app.a)" "$top/link/vcruntime.lib"
    # MinGW leaves these out, since it has its own.
    printf '%s\n' EXPORTS {ceil,cos,exp,exp2,floor,fmod,log,log2,log10,pow,round,sin,sqrt,trunc}{,f} >"$top/link/maths.def"
    x86_64-w64-mingw32-dlltool -d "$top/link/maths.def" -D ucrtbase.dll -l "$top/link/maths.lib"
    echo '!<arch>' >"$top/link/msvcrt.lib"
    $gcc -O1 -fno-toplevel-reorder -c "$here/start.c" -o "$top/link/start.o"
    $gcc "$here/desktop.c" -o "$top/link/desktop.exe"
    windows winecfg -v win10 >/dev/null 2>&1
    $gcc -shared "$here/random.c" -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
fi
windows desktop.exe </dev/null >/dev/null 2>&1 &
