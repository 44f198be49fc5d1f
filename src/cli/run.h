#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace alea::cli {

/// Runs alea-cli on the words after the program's name, and gives its exit status.
int run(std::vector<std::string> words, std::istream& input, std::ostream& output,
        std::ostream& errors);

} // namespace alea::cli
