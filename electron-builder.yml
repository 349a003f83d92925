# Read by `npm run dist`, which adds what depends on the machine: the runtime and the signing identity.
appId: io.github.eider-solitaire
copyright: Copyright © Eider Solitaire contributors
directories:
  output: release
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

# Vite has bundled every other package. Each system builds its own installers, so ${platform} is the target.
files:
  - out/main/**
  - out/renderer/**
  - '!node_modules/node-addon-api{,/**}'
  - '!node_modules/better-sqlite3/{deps,src,build}{,/**}'
  - '!node_modules/better-sqlite3/lib/{darwin,linux,linuxmusl,win32}-*.js'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
asar:
  smartUnpack: false
asarUnpack: ['**/*.node']
npmRebuild: false
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/THIRD-PARTY-LICENSES.txt, to: THIRD-PARTY-LICENSES.txt }
electronLanguages: [en-US, en-GB]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  # Electron checks this on Windows and macOS.
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  # scripts/dist/linux.mjs makes the .deb and the tar.gz from the same unpacked folder, with no downloads.
  target: AppImage
  executableName: eider-solitaire
  icon: build/icons
  category: Game;CardGame
  syncDesktopName: true
  extraFiles:
    # Replaces electron-builder's launcher, which turns the sandbox off where user namespaces are restricted.
    - { from: build/linux/AppRun, to: AppRun }
    - { from: build/linux, to: usr/share/applications, filter: '*.desktop' }
    - { from: build/linux, to: usr/share/metainfo, filter: '*.metainfo.xml' }
    - { from: build/icon.svg, to: usr/share/icons/hicolor/scalable/apps/eider-solitaire.svg }
appImage:
  # The default turns the sandbox off.
  executableArgs: []

win:
  executableName: eider-solitaire
  icon: build/icon.ico
  target:
    - { target: nsis, arch: [x64, arm64] }
    - { target: portable, arch: [x64, arm64] }
nsis:
  artifactName: ${name}-${version}-${os}-${arch}-setup.${ext}
  oneClick: true
  perMachine: false
  packElevateHelper: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
  buildUniversalInstaller: false
portable:
  artifactName: ${name}-${version}-${os}-${arch}-portable.${ext}
  requestExecutionLevel: user
  buildUniversalInstaller: false

mac:
  icon: build/icon.icns
  category: public.app-category.card-games
  target:
    - { target: dmg, arch: [arm64, x64] }
  hardenedRuntime: true
  entitlements: build/mac/entitlements.plist
  entitlementsInherit: build/mac/entitlements.plist
dmg:
  writeUpdateInfo: false
