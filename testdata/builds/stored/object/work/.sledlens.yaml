binaries: [build/main.o]
