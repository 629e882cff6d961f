# Finds or installs the tools of the other scripts, which source this from the project's root.

TOOLS=$PWD/.tools
WASM=wasm32-unknown-unknown

fail() {
  echo "error: $*" >&2
  exit 1
}

# Installs Debian's packages, as root or through sudo.
install_packages() {
  command -v apt-get >/dev/null || fail "install what Debian calls '$*', and run this again"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

# need COMMAND PACKAGE...
need() {
  command -v "$1" >/dev/null || install_packages "${@:2}"
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target "$WASM")" ]
}

# Runs cargo for WebAssembly: with the usual Rust if it has or can get that target, and otherwise
# with conda-forge's.
wasm_cargo() (
  local conda=$TOOLS/rust
  if ! has_wasm_target && { [ -x "$conda/bin/cargo" ] || ! rustup target add "$WASM" 2>/dev/null; }; then
    if [ ! -x "$conda/bin/cargo" ]; then
      command -v micromamba >/dev/null ||
        fail "Rust lacks the target $WASM; add it with rustup, or install micromamba"
      micromamba create -qy -p "$conda" -c conda-forge rust=1.96.0 "rust-std-$WASM=1.96.0" >&2
    fi
    PATH=$conda/bin:$PATH
  fi
  # A folder of its own, so that two compilers never rebuild each other's work.
  cargo "$1" --target "$WASM" --target-dir target/wasm "${@:2}"
)
