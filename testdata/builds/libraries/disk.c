int fetch(int value) {  //: fetch
  return value - 3;
}

int store(int value) {  //: store
  return value + 3;
}
