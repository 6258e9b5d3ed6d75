binaries: [build/libapp.a]
