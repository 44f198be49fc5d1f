#pragma once

#include "cli/run.h"

#include <sstream>
#include <string>
#include <vector>

namespace alea::test {

struct CliResult {
    int status = 0;
    std::string output;
    std::string errors;
};

inline CliResult runCli(std::vector<std::string> words, const std::string& input = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream errors;
    const int status = cli::run(std::move(words), in, out, errors);
    return {status, out.str(), errors.str()};
}

/// Splits a command line without quotes at its spaces.
inline std::vector<std::string> wordsOf(const std::string& line) {
    std::vector<std::string> words;
    std::istringstream stream(line);
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    return words;
}

} // namespace alea::test
