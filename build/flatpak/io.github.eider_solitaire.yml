# Wraps the unpacked app that `npm run dist` leaves in release/. See docs/releasing.md.
id: io.github.eider_solitaire
runtime: org.freedesktop.Platform
runtime-version: '25.08'
sdk: org.freedesktop.Sdk
base: org.electronjs.Electron2.BaseApp
base-version: '25.08'
command: eider-solitaire
separate-locales: false
rename-desktop-file: eider-solitaire.desktop
rename-icon: eider-solitaire

# No network and no folders: files come through the desktop's own dialogs.
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  - --device=dri

modules:
  - name: eider-solitaire
    buildsystem: simple
    build-options:
      no-debuginfo: true
    build-commands:
      - cp -a app "$FLATPAK_DEST/main"
      - cp -a app/usr/share "$FLATPAK_DEST"
      - rm -r "$FLATPAK_DEST/main/usr" "$FLATPAK_DEST/main/AppRun"
      - install -Dm755 launcher "$FLATPAK_DEST/bin/eider-solitaire"
      # Flatpak shows the desktop only files that are named after the app's id.
      - cd "$FLATPAK_DEST/share/mime/packages" && mv eider-solitaire.xml "$FLATPAK_ID.xml"
      - sed -i "s/\"eider-solitaire\"/\"$FLATPAK_ID\"/" "$FLATPAK_DEST/share/mime/packages/$FLATPAK_ID.xml"
      # The app names its window after the id too, and X11 finds the desktop file by this line.
      - sed -i "s/^StartupWMClass=.*/StartupWMClass=$FLATPAK_ID/" "$FLATPAK_DEST/share/applications/eider-solitaire.desktop"
    sources:
      - type: dir
        path: ../../release/linux-unpacked
        dest: app
      - type: script
        dest-filename: launcher
        commands:
          # A second launch finds the first through a socket in this folder, which their sandboxes share.
          - export TMPDIR="$XDG_RUNTIME_DIR/app/$FLATPAK_ID"
          # zypak runs Chromium's sandbox inside Flatpak's.
          - exec zypak-wrapper /app/main/eider-solitaire "$@"
