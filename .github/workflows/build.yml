name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libdbus-1-3 libegl1 libfontconfig1 libgl1 libxkbcommon-x11-0 \
            libxcb-{cursor0,icccm4,keysyms1,randr0,shape0,sync1,xfixes0} libx11-xcb1 libwayland-cursor0 \
            libpulse0 libspeechd2 libva2 libva-drm2
      - name: Run the checks
        run: python packaging/run.py test
      - name: Run the thorough tests
        run: python packaging/run.py test -m thorough
      - name: Build the bundle, and try it
        if: ${{ !cancelled() }}
        run: python packaging/run.py bundle
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: bingo-lab-${{ matrix.os }}
          path: dist/bingo-lab-*
          if-no-files-found: error
