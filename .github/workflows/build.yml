name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # With `windows-arm` below, every installer that ships has been installed and played on its own processor.
        include:
          - { runner: ubuntu-24.04, files: linux-* }
          - { runner: windows-2025, files: win-*.exe }
          - { runner: macos-15, files: mac-arm64.dmg }
          - { runner: macos-15-intel, files: mac-x64.dmg }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - name: Check that the tag names this version, and that the changelog has it
        if: github.ref_type == 'tag'
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
          grep -qxF "## ${GITHUB_REF_NAME#v}" CHANGELOG.md

      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb xauth \
            weston xdotool wl-clipboard desktop-file-utils appstream shared-mime-info rpm libfuse2t64 \
            dbus at-spi2-core python3-gi gir1.2-atspi-2.0

      - name: Check that the pinned Electron was downloaded, and no fallback
        run: |
          running=$(node scripts/node.mjs -p process.versions.electron | tr -d '\r')
          test "$running" = "$(node -p "require('./package.json').devDependencies.electron")"

      - name: Check that every translation is complete
        if: github.ref_type == 'tag'
        run: npm run messages -- --check

      - name: Make the installers
        run: npm run dist
        env:
          # Pull requests are never signed with a certificate.
          CSC_LINK: ${{ github.event_name == 'push' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ github.event_name == 'push' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ github.event_name == 'push' && runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ github.event_name == 'push' && runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ github.event_name == 'push' && runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ github.event_name == 'push' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ github.event_name == 'push' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          AZURE_SIGNING: ${{ github.event_name == 'push' && runner.os == 'Windows' && secrets.AZURE_SIGNING || '' }}
          AZURE_TENANT_ID: ${{ github.event_name == 'push' && runner.os == 'Windows' && secrets.AZURE_TENANT_ID || '' }}
          AZURE_CLIENT_ID: ${{ github.event_name == 'push' && runner.os == 'Windows' && secrets.AZURE_CLIENT_ID || '' }}
          AZURE_CLIENT_SECRET: ${{ github.event_name == 'push' && runner.os == 'Windows' && secrets.AZURE_CLIENT_SECRET || '' }}

      - if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck

      - name: Check that npm start says how to set the sandbox up, and do as it says
        if: runner.os == 'Linux'
        run: |
          timeout 120 npm start 2>&1 | tee "$RUNNER_TEMP/advice" || true
          grep '^sudo ' "$RUNNER_TEMP/advice" | sh -e

      # Even after a failure above, so that one run on a new system shows everything that is wrong there.
      - name: Run the unit and end-to-end tests on the pinned Electron
        if: ${{ !cancelled() }}
        run: npm test

      - name: Smoke-test the .deb under Ubuntu's own restrictions
        if: ${{ !cancelled() && runner.os == 'Linux' }}
        run: npm run smoke -- deb

      # Last, so that it hides nothing above.
      - name: Allow user namespaces, which the AppImage and the tar.gz need for their sandbox
        if: ${{ !cancelled() && runner.os == 'Linux' }}
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install every installer, and win a game in the installed app
        if: ${{ !cancelled() }}
        run: npm run smoke

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.runner }}
          path: release/eider-solitaire-*-${{ matrix.files }}
          if-no-files-found: error
          compression-level: 0

      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-${{ matrix.runner }}
          path: test-results

  # Azure's signing tools do not run on Arm, so these installers are made and signed on x64, and only tried here.
  windows-arm:
    needs: build
    if: ${{ !cancelled() }}
    runs-on: windows-11-arm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: installers-windows-2025
          path: release

      - name: Run the unit and end-to-end tests on the pinned Electron
        run: npm test

      - name: Install every installer, and win a game in the installed app
        if: ${{ !cancelled() }}
        run: npm run smoke

      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-windows-11-arm
          path: test-results

  release:
    if: github.ref_type == 'tag'
    needs: [build, windows-arm]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Draft the release
        run: |
          sha256sum eider-solitaire-* > SHA256SUMS
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { ours = $2 == version; next } ours' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md eider-solitaire-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
