#include "model/base/cpu.h"

#include <cstdlib>
#include <string_view>

namespace flipside {
namespace {

Cpu detectCpu() {
    const char* wish = std::getenv("FLIPSIDE_CPU");
    if (wish && std::string_view(wish) == "portable") {
        return Cpu::Portable;
    }
#ifdef FLIPSIDE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("popcnt")) {
        return Cpu::Avx2;
    }
#endif
    return Cpu::Portable;
}

} // namespace

Cpu bestCpu() {
    static const Cpu cpu = detectCpu();
    return cpu;
}

} // namespace flipside
