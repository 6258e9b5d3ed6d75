debugDirectories: [symbols]
