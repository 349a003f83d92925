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
electronLanguages: [en-US, en-GB, en, de, es, fr, pt-BR, pt_BR, ru, ja]

# For macOS and the AppImage. build/installer.nsh does the same on Windows, and build/linux in the .deb and the rpm.
protocols:
  - { name: Eider deal, schemes: [eider], role: Viewer }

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
  # scripts/dist/linux.mjs makes the .deb, the rpm and the tar.gz from the same unpacked folder, with no downloads.
  target: AppImage
  executableName: eider-solitaire
  icon: build/icons
  category: Game;CardGame
  syncDesktopName: true
  mimeTypes: [application/x-eider-profile]
  extraFiles:
    # Replaces electron-builder's launcher, which turns the sandbox off where user namespaces are restricted.
    - { from: build/linux/AppRun, to: AppRun }
    - { from: build/linux, to: usr/share/applications, filter: '*.desktop' }
    - { from: build/linux, to: usr/share/metainfo, filter: '*.metainfo.xml' }
    - { from: build/linux/mime.xml, to: usr/share/mime/packages/eider-solitaire.xml }
    - { from: build/icon.svg, to: usr/share/icons/hicolor/scalable/apps/eider-solitaire.svg }
appImage:
  # The default turns the sandbox off.
  executableArgs: []

win:
  executableName: eider-solitaire
  icon: build/icon.ico
  # Smart App Control checks every library that a program loads. This does not reach the installers' NSIS plugins.
  signExts: [.dll, .node]
  target:
    - { target: nsis, arch: [x64, arm64] }
    - { target: portable, arch: [x64, arm64] }
nsis:
  artifactName: ${name}-${version}-${os}-${arch}-setup.${ext}
  include: build/installer.nsh
  oneClick: true
  perMachine: false
  packElevateHelper: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
  buildUniversalInstaller: false
portable:
  artifactName: ${name}-${version}-${os}-${arch}-portable.${ext}
  requestExecutionLevel: user
  # A folder for each launch, or a second one deletes the files of the first. The option's own docs say `false`
  # for that, but electron-builder's code takes `false` for the default: one folder for each build.
  unpackDirName: true
  buildUniversalInstaller: false

mac:
  icon: build/icon.icns
  category: public.app-category.card-games
  target:
    - { target: dmg, arch: [arm64, x64] }
  # Electron 44 dropped macOS 12.
  minimumSystemVersion: '13.0'
  fileAssociations:
    - { ext: eider, name: Eider profile, role: Viewer, rank: Owner }
    # So that an export can be dropped on the Dock icon, without taking the ending from other apps.
    - { ext: jsonl, name: JSON Lines, role: Viewer, rank: Alternate }
  extendInfo:
    # electron-builder would allow plain HTTP to any host.
    NSAppTransportSecurity: { NSAllowsArbitraryLoads: false }
  hardenedRuntime: true
  entitlements: build/mac/entitlements.plist
  entitlementsInherit: build/mac/entitlements.plist
dmg:
  writeUpdateInfo: false
