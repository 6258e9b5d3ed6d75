# Without this, every test binary in testdata/ would be loaded.
binaries: testdata/demo/demo
