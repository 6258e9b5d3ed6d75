"""Prints LLVM IR with a function for each name that YAML might misread."""

# fmt: off
NAMES = [
    b"plain", b"a.b-c^d", b"two words", b"tab\there", b" leading", b"trailing ", b"-dash", b",comma", b"^caret",
    b"on", b"no", b"null", b"Null", b"nUll", b"~", b"true", b"FALSE", b"12", b"0x1F", b"0xG", b"0o17", b"0o8", b"1e5",
    b"1e-5", b"1e", b"1.", b".5", b".e5", b"1.e5", b"1.2.3", b".inf", b".NaN", b"+1", b"it's", b'say "hi"', b"a: b",
    b"a #b", b"a/b", b"back\\slash", b"{x}", b"*star", b"&amp", b"$dollar", b"line\nfeed", b"carriage\rreturn",
    b"\x1b[31m", b"\x02\x07\x08\x0b\x0c\x1f", "größe".encode(), "é\t\"\\'".encode(), "名前😀".encode(),
    "\x85\xa0\u2028\u2029".encode(), "\x80\xad\u200b\u202e\ufeff\ue000\u0378\U000e0001".encode(),
]
# fmt: on

# These do not survive a round trip through YAML, with any reader.
LOSSY = [b"a,b", b"del\x7f", b"bad\xffrest", b"cut\xe2\x82", b"\xed\xa0\x80", b"\xc0\x80"]

if __name__ == "__main__":
    import sys

    for number, name in enumerate(LOSSY if sys.argv[1] == "lossy" else NAMES):
        escaped = "".join(f"\\{byte:02X}" for byte in name)
        print(f'define i32 @"{escaped}"() "function-instrument"="xray-always" {{ ret i32 {number} }}')
