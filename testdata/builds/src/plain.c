int sink(int value);

static __attribute__((noinline)) int
scale(int value)  //: scale | scale(int)
{
  if (value > 107)
    return sink(value);
  return sink(value) * 109;
}

__attribute__((noinline)) int (*chooser(int which))(int)  //: chooser
{
  return sink(which) ? scale : sink;
}

__attribute__((noinline)) int plain_c(int value) {  //: plain_c
  return chooser(value)(value) + 113;
}
