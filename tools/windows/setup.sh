# Sourced with a folder, it puts Windows' own Rust there, and defines two functions:
#
#     build_for_windows        lints this package, and builds it into that folder's `programs`
#     windows PROGRAM ARGS     runs a program under Wine
#
# It needs Debian, micromamba, and root if Wine is not installed.
#
# Microsoft's linker and libraries may not be handed on. LLD and MinGW's libraries stand in for them.
top=$1 here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
gcc=x86_64-w64-mingw32-gcc

if [ ! -x /usr/lib/wine/wine64 ] || ! command -v $gcc >/dev/null; then
    apt-get -qq update
    apt-get -qq install --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32 >/dev/null
fi
get_rust() {
    [ -d "$top/$1" ] || CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$top/$1" \
        --channel conda-forge "${@:2}" rust=1.93.1 >/dev/null
}
get_rust rust --platform win-64
get_rust cross

# Wine shows the whole disk as drive Z.
on_z() { echo "Z:${1//\//\\}"; }

export WINEPREFIX=$top/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LANG=C.UTF-8
export WINEPATH="$(on_z "$top/rust/Library/bin");$(on_z "$top/link");$(on_z "$top/programs")"
linking='start.o ucrt.lib vcruntime.lib gcc.lib maths.lib /alternatename:__chkstk=___chkstk_ms'
# Wine needs a page at a fixed address. If addresses are random, the heap of a new process is
# sometimes there, and the process fails to start with error 1359. `setarch -R` makes them fixed.
windows() {
    env -u RUSTUP_TOOLCHAIN CARGO_HOME="$(on_z "$top/cargo")" LIB="$(on_z "$top/link")" \
        LINK="$linking" setarch -R /usr/lib/wine/wine64 "$@"
}

# Under Wine the compiler is five times as slow, so the same version builds the program from here.
build_for_windows() {
    local target=x86_64-pc-windows-msvc
    ln -sfn "$top/rust/Library/lib/rustlib/$target" "$top/cross/lib/rustlib/$target"
    local flags=(--quiet --locked --target $target --target-dir "$top/build")
    PATH=$top/cross/bin:$PATH cargo clippy "${flags[@]}" -- -D warnings
    PATH=$top/cross/bin:$PATH LIB=$top/link LINK=$linking CARGO_PROFILE_DEV_OPT_LEVEL=1 \
        CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER=rust-lld cargo build "${flags[@]}"
    ln -sfn "$top/build/$target/debug" "$top/programs"
}

if [ ! -d "$top/link" ]; then
    mkdir -p "$top/link"
    cp "$top"/rust/Library/lib/rustlib/*/bin/rust-lld.exe "$top/link/link.exe"
    for name in advapi32 bcrypt cfgmgr32 dbghelp gcc gdi32 kernel32 msimg32 ntdll ole32 opengl32 \
        shell32 synchronization user32 userenv winspool ws2_32; do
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
    windows winecfg -v win10
    $gcc -shared "$here/random.c" -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
fi
windows desktop.exe </dev/null >/dev/null 2>&1 &
