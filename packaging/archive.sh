# shellcheck shell=bash
# For scripts/package: packs the built program with its Qt, its other libraries and its fonts.

# Qt loads these by itself, so the program's own list of libraries does not name them.
qt_plugins=(
  platforms/libqxcb platforms/libqoffscreen platforms/libqwayland-generic
  wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
  imageformats/libqgif imageformats/libqjpeg imageformats/libqsvg iconengines/libqsvgicon
  platforminputcontexts/libcomposeplatforminputcontextplugin
  platforminputcontexts/libibusplatforminputcontextplugin
)
fonts=(
  /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold,BoldItalic}.otf
  /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono,Mono-Bold}.ttf
)
# Every system has these, and a copy of an older one would break the system's own libraries.
system_libraries='/(libc|libm|libdl|libpthread|librt|libresolv|libgcc_s|libstdc\+\+)\.so'

# Copies a file of the system into a folder of the archive, with the license of its package.
carry() {
  local file=$1 folder=$2 docs=$3 package real
  install -D -m 644 -t "$folder" "$file"
  real=$(realpath "$file")
  # Debian 12 lists some libraries under /lib, which is a link to /usr/lib.
  package=$({ dpkg-query -S "$real" || dpkg-query -S "${real#/usr}"; } 2>/dev/null | cut -d: -f1)
  cp "/usr/share/doc/$package/copyright" "$docs/licenses/$package"
  dpkg-query -W -f='${source:Package} ${source:Version}\n' "$package" >>"$docs/sources.txt"
}

# Writes impulselab-VERSION-linux-ARCHITECTURE.tar.gz into a build folder.
make_archive() {
  local build=$1 name top docs plugins file
  name=impulselab-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")-linux-$(uname -m)
  top=$build/archive/$name
  docs=$top/share/doc/impulselab
  rm -rf "$build/archive"
  cmake --install "$build" --prefix "$top" --strip >/dev/null

  plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
  for file in "${qt_plugins[@]}"; do carry "$plugins/$file.so" "$top/plugins/${file%/*}" "$docs"; done
  for file in "${fonts[@]}"; do carry "$file" "$top/share/impulselab/fonts" "$docs"; done
  ldd "$top/bin/impulselab" "$top"/plugins/*/*.so | awk '$2 == "=>" {print $3}' | sort -u |
    grep -Ev "$system_libraries" | while read -r file; do carry "$file" "$top/lib/impulselab" "$docs"; done
  sort -u -o "$docs/sources.txt" "$docs/sources.txt"
  cp -rL /usr/share/common-licenses "$docs/licenses"

  # Unlike a RUNPATH, an RPATH also holds for what the libraries and plugins load in turn.
  # shellcheck disable=SC2016
  patchelf --force-rpath --set-rpath '$ORIGIN/../lib/impulselab' "$top/bin/impulselab"
  printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$top/bin/qt.conf"
  ln -s bin/impulselab "$top/impulselab"

  tar -C "$build/archive" --owner=0 --group=0 -czf "$build/$name.tar.gz" "$name"
  echo "$build/$name.tar.gz"
}
