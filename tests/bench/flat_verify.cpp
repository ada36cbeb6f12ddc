// Times FlatBuffers' verifier on a buffer that is already in memory: flat_verify FILE.bin
#include "village_generated.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <vector>

int main(int argc, char **argv) {
    if (argc != 2) {
        return 2;
    }
    std::ifstream file(argv[1], std::ios::binary);
    const std::vector<uint8_t> bytes{std::istreambuf_iterator<char>(file), {}};
    std::chrono::duration<double> least = std::chrono::hours(1);
    for (int run = 0; run < 30; run++) {
        const auto start = std::chrono::steady_clock::now();
        flatbuffers::Verifier verifier(bytes.data(), bytes.size(), 64, 100'000'000);
        if (!VerifyVillageBuffer(verifier)) {
            return 1;
        }
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    std::printf("{\"time\": %g}\n", least.count());
}
