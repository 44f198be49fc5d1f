#include "gui/window/launch.h"

#include "app/common/languages.h"

#include <QCommandLineParser>

namespace alea::gui {
namespace {

// English only, like alea-cli.
constexpr const char* kUsage = R"(Usage: alea [FILE...] [options]
Exact odds for tabletop players: a roulette, dice formulas and DSA checks.

  FILE...                    heroes to import: Alea, Optolith or Helden-Software
  --tab roulette|dice|sheet  the tab to open
  --lang en|pt_BR|de         the language for this run; pt, de_AT and the like work too
  --seed N                   replay the same wheels and rolls
  -h, --help                 show this help
  --version                  show the version

Qt's own options, such as -platform wayland, are passed on to it.
If Alea is running already, its window takes the files and options.)";

/// QApplication takes these out of the command line, but it cannot be made without a display.
QList<QCommandLineOption> qtOptions() {
    QList<QCommandLineOption> options;
    for (const char* name :
         {"display", "geometry", "icon", "name", "platform", "platformpluginpath", "platformtheme",
          "plugin", "qmljsdebugger", "qwindowgeometry", "qwindowicon", "qwindowtitle", "session",
          "style", "stylesheet", "title", "visual"}) {
        options.append({name, {}, "value"});
    }
    for (const char* name : {"dograb", "nograb", "reverse", "testability", "widgetcount"}) {
        options.append(QCommandLineOption(name));
    }
    return options;
}

std::unexpected<EarlyExit> refusal(const QString& cause) {
    return std::unexpected(EarlyExit{"alea: " + cause, 2});
}

} // namespace

std::expected<Launch, EarlyExit> readCommandLine(const QStringList& words) {
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption("version"),
                       {"tab", {}, "tab"},
                       {"lang", {}, "lang"},
                       {"seed", {}, "seed"}});
    parser.addOptions(qtOptions());
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(words)) {
        return refusal(parser.errorText() + " See alea --help.");
    }
    if (parser.isSet("help")) {
        return std::unexpected(EarlyExit{kUsage});
    }
    if (parser.isSet("version")) {
        return std::unexpected(EarlyExit{"alea " + QCoreApplication::applicationVersion()});
    }

    Launch launch{parser.positionalArguments(),
                  pageNamed(parser.value("tab")),
                  app::languageFor(parser.value("lang")).value_or(QString()),
                  {}};
    if (parser.isSet("tab") && !launch.page) {
        return refusal(
            QString("--tab must be roulette, dice or sheet, not “%1”.").arg(parser.value("tab")));
    }
    if (parser.isSet("lang") && launch.language.isEmpty()) {
        return refusal(
            QString("--lang must be en, pt_BR or de, not “%1”.").arg(parser.value("lang")));
    }
    if (parser.isSet("seed")) {
        bool isNumber = false;
        launch.seed = parser.value("seed").toULongLong(&isNumber);
        if (!isNumber) {
            return refusal(QString("--seed must be a whole number from 0 to %1, not “%2”.")
                               .arg(QString::number(UINT64_MAX), parser.value("seed")));
        }
    }
    return launch;
}

} // namespace alea::gui
