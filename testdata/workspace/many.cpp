#include "calc.h"

double all() { return twice('a') + twice(1) + twice(1L) + twice(1u) + twice(1.0f) + twice(1.0) + twice(1LL); }
