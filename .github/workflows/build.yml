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
        # A runner for each processor, so that every installer that ships has been installed and played.
        include:
          - { runner: ubuntu-24.04, files: linux-* }
          - { runner: windows-2025, files: win-x64-*.exe }
          - { runner: windows-11-arm, files: win-arm64-*.exe }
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
            desktop-file-utils appstream shared-mime-info rpm libfuse2t64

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

      - name: Smoke-test the .deb under Ubuntu's own restrictions
        if: runner.os == 'Linux'
        run: npm run smoke -- deb

      - name: Allow user namespaces, which an Electron that root did not install needs for its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install every installer, and win a game in the installed app
        run: npm run smoke

      - if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck

      # Even after a failure above, so that one run on a new system shows everything that is wrong there.
      - name: Run the unit and end-to-end tests on the pinned Electron
        if: ${{ !cancelled() }}
        run: npm test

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

  release:
    if: github.ref_type == 'tag'
    needs: build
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
