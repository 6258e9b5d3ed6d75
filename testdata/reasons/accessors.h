class Box {
 public:
  Box(int width, int height)
      : width_(width),
        height_(height) {}

  int width() const { return width_; }
  int height() const { return height_; }
  void set_width(int width) { width_ = width; }

  int area() const
  {
    // A comment; or two; makes no accessor larger.
    return width_ * height_;
  }

  [[clang::xray_always_instrument]] int traced_accessor() const { return width_; }
  [[clang::xray_always_instrument, gnu::always_inline]] int wanted_accessor() const { return height(); }

  void turn() {
    int width = width_;
    width_ = height_;
    height_ = width;
  }

 private:
  int width_, height_;
};
