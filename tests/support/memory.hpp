#pragma once

#include <malloc.h>

namespace wildcatter::test {

inline double heap_megabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
}

} // namespace wildcatter::test
