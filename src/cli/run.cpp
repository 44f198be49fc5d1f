#include "cli/run.h"

#include "cli/command.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <new>

namespace alea::cli {
namespace {

constexpr int kRefused = 2;

/// Values are taken as text: CLI11 would read 010 as octal, and its errors name no range.
void declare(CLI::App& program, const Command& command, Arguments& arguments) {
    CLI::App* const parser = program.add_subcommand(command.name, command.help);
    std::vector<Option> options = command.options;
    options.push_back({"--json", nullptr, "Print JSON instead of text"});
    for (const Option& option : options) {
        const auto store = [&arguments, option](const std::string& value) {
            arguments.options[option.name] = value;
        };
        if (option.value == nullptr) {
            parser->add_flag_callback(option.name, [store] { store({}); }, option.help);
        } else {
            parser->add_option_function<std::string>(option.name, store, option.help)
                ->type_name(option.value)
                ->delimiter(option.repeats ? ',' : '\0')
                ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::Join
                                                     : CLI::MultiOptionPolicy::Throw);
        }
    }
    if (command.operands != nullptr) {
        // Collected as extras, because CLI11 would split an operand like "[[1d20]]" as a list.
        parser->allow_extras();
        parser->footer(std::string("Operands: ") + command.operands);
    }
}

bool looksLikeOption(const std::string& word) {
    return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

int report(const std::string& cause, std::ostream& errors) {
    errors << "alea-cli: " << cause << '\n';
    return kRefused;
}

int execute(const Command& command, const Arguments& arguments, std::istream& input,
            std::ostream& output, std::ostream& errors) {
    try {
        const Result<Output> result = command.run(arguments, input);
        if (!result) {
            return report(result.error().english(), errors);
        }
        result->write(output);
    } catch (const std::bad_alloc&) {
        return report("There is not enough memory.", errors);
    }
    return output.flush() ? 0 : report("The output could not be written.", errors);
}

} // namespace

int run(std::vector<std::string> words, std::istream& input, std::ostream& output,
        std::ostream& errors) {
    const std::vector commands{sumCommand(),  diceCommand(),   programCommand(), checkCommand(),
                               heroCommand(), attackCommand(), duelCommand(),    rouletteCommand()};
    CLI::App program("Exact odds for tabletop players.", "alea-cli");
    program.set_version_flag("--version", "alea-cli " ALEA_VERSION);
    program.require_subcommand(0, 1);
    Arguments arguments;
    for (const Command& command : commands) {
        declare(program, command, arguments);
    }

    const auto separator = std::ranges::find(words, "--");
    const std::vector literalOperands(separator + (separator == words.end() ? 0 : 1), words.end());
    words.erase(separator, words.end());
    std::ranges::reverse(words); // CLI11 takes them from the back.
    try {
        program.parse(words);
    } catch (const CLI::Success& helpOrVersion) {
        return program.exit(helpOrVersion, output, errors);
    } catch (const CLI::ParseError& error) {
        return report(std::string(error.what()) + " (see alea-cli --help)", errors);
    }

    const auto command = std::ranges::find_if(
        commands, [&](const Command& each) { return program.got_subcommand(each.name); });
    if (command == commands.end()) {
        return report("Name a command: sum, dice, program, check, hero, attack, duel or roulette.",
                      errors);
    }
    arguments.operands = program.get_subcommand(command->name)->remaining();
    if (const auto unknown = std::ranges::find_if(arguments.operands, looksLikeOption);
        unknown != arguments.operands.end()) {
        return report("Unknown option " + *unknown + ". An operand that starts with - follows --.",
                      errors);
    }
    std::ranges::copy(literalOperands, std::back_inserter(arguments.operands));
    if (command->operands == nullptr && !arguments.operands.empty()) {
        return report("Unexpected argument " + arguments.operands.front(), errors);
    }

    return execute(*command, arguments, input, output, errors);
}

} // namespace alea::cli
