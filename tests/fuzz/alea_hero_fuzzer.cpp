#include "hero_fuzzing.h"

// Keeps the corpus to Alea's own format: -1 tells libFuzzer to drop an input.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    alea::test::fuzzImport(data, size);
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    return text.contains("alea-hero") ? 0 : -1;
}
