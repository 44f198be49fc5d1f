#include "cli/run.h"

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
    // A file size limit should fail the save with a message, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    return alea::cli::run({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
