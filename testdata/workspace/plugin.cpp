#include "calc.h"

TRACED int plug(int x) { return twice(x) + 1; }
