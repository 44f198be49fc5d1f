#include "cli/run.h"
#include "engine/internal/process.h"

#include <iostream>

int main(int argc, char** argv) {
    alea::internal::adaptToResourceLimits();
    return alea::cli::run({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
