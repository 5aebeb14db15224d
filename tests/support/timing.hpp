#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

namespace wildcatter::test {

template <class Work>
double seconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(work());
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace wildcatter::test
