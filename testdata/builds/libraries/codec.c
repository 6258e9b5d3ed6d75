int decode(int value) {  //: decode
  return value - 2;
}

int encode(int value) {  //: encode
  return value + 2;
}
